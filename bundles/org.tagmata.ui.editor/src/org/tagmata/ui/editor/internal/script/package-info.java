/**
 * The features of the script editor. Most classes adapt one service of {@code org.tagmata.dsl.ide}
 * to an extension point of the Generic Editor, and are listed in {@code plugin.xml}.
 */
package org.tagmata.ui.editor.internal.script;
