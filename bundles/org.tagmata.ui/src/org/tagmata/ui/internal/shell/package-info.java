/**
 * The Eclipse application: its window, menus, layout and welcome page. Start at {@link
 * WorkbenchApplication}.
 */
package org.tagmata.ui.internal.shell;
