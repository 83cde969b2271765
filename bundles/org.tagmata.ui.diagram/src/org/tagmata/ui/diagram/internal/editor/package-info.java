/**
 * The editor of creatures, with its Script, Brain and Body pages. Start with {@code
 * CreatureEditor}. Each {@code DiagramPage} passes the user's gestures to the {@code diagram}
 * bundle, and writes the resulting edits into the script.
 */
package org.tagmata.ui.diagram.internal.editor;
