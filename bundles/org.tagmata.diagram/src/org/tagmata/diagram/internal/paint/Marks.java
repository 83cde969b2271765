package org.tagmata.diagram.internal.paint;

import java.util.Map;
import java.util.Set;

/**
 * What a painter shows beside the diagram itself.
 *
 * @param dimmed nodes that the wire being drawn cannot go to
 * @param values what each node gives at this moment of a replay; empty if none is playing
 * @param handles whether to show the ports and buttons that only editing needs
 */
public record Marks(
    Set<String> selected,
    Set<String> silenced,
    Set<String> dimmed,
    Map<String, Double> values,
    boolean handles) {
  /** For a figure. */
  public static final Marks NONE = new Marks(Set.of(), Set.of(), Set.of(), Map.of(), false);
}
