/**
 * The live preview of the script that is being edited. {@link ScriptFollower} compiles the active
 * editor's text after each edit, and gives the creature to the replay player.
 */
package org.tagmata.ui.preview;
