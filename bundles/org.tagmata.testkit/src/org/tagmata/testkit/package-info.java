/**
 * Lets a plug-in's unit tests run its words in real trials, without Eclipse. Start reading at
 * {@link org.tagmata.testkit.ScriptTrial}.
 */
package org.tagmata.testkit;
