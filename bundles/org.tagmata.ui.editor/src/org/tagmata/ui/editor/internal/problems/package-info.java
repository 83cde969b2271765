/**
 * Checks scripts in the background, and shows their problems as markers, annotations and icon
 * overlays. Start with {@code ValidationJob}.
 */
package org.tagmata.ui.editor.internal.problems;
