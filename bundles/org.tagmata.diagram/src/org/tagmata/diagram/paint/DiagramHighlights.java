package org.tagmata.diagram.paint;

import java.util.Map;
import java.util.Set;

/**
 * The passing state that a painter shows on a diagram. All sets and maps hold item ids.
 *
 * @param dimmed the nodes that the wire being drawn cannot connect to
 * @param values each node's output at this moment of a replay; empty if no replay is playing
 * @param handles whether to show the ports and badges that only editing needs
 */
public record DiagramHighlights(
    Set<String> selected,
    Set<String> silenced,
    Set<String> dimmed,
    Map<String, Double> values,
    boolean handles) {
  /** No highlights, as for an exported diagram. */
  public static final DiagramHighlights NONE =
      new DiagramHighlights(Set.of(), Set.of(), Set.of(), Map.of(), false);
}
