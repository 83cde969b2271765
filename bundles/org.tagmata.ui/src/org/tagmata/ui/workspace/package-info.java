/**
 * Finds, creates and opens the projects and script files of the Eclipse workspace. Start at {@link
 * WorkspaceProjects}.
 */
package org.tagmata.ui.workspace;
