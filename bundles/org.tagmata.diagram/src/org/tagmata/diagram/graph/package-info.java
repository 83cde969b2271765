/**
 * Reads a creature's script as two graphs, one of its brain and one of its body. Start with {@code
 * CreatureDraft}, which holds one version of the script and gives each graph as a {@code Diagram}.
 */
package org.tagmata.diagram.graph;
