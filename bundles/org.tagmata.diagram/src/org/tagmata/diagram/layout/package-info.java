/**
 * Gives a diagram its geometry. {@code AutoLayout} places the nodes with the Eclipse Layout Kernel
 * (ELK), and {@code DiagramGeometry} combines that with the positions in the script into a box for
 * each node and a route for each edge.
 */
package org.tagmata.diagram.layout;
