/** Lets the tests of a plug-in run its words on a script. */
package org.tagmata.testkit;
