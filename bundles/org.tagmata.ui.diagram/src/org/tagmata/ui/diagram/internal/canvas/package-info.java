/** The SWT widgets that draw diagrams. Start with {@code DiagramCanvas}. */
package org.tagmata.ui.diagram.internal.canvas;
