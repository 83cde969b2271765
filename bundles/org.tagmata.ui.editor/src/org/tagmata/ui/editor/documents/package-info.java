/**
 * Gives access to scripts as the workbench holds them: {@code WorkbenchScripts} reads them with
 * their unsaved text, and {@code TextEditors} opens and changes them.
 */
package org.tagmata.ui.editor.documents;
