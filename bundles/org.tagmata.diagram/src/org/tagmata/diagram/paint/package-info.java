/**
 * Draws a diagram, in the same way on the screen and in files. {@code DiagramPainter} draws on any
 * {@code DrawingSurface}, and {@code DiagramExport} writes SVG and PNG.
 */
package org.tagmata.diagram.paint;
