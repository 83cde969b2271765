/**
 * What both the building and the editing of diagrams need to know about the statements of a brain,
 * such as the shape of a network.
 */
package org.tagmata.diagram.internal.graph;
