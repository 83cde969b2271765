/**
 * Small SWT and JFace building blocks for Tagmata's views, editors and wizards, such as colours
 * that follow the light or dark theme.
 */
package org.tagmata.ui.widgets;
