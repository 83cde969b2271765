/**
 * The text editor for scripts, with its outline and its commands. Other editors embed it as their
 * text page. Start with {@code ScriptEditor}.
 */
package org.tagmata.ui.editor;
