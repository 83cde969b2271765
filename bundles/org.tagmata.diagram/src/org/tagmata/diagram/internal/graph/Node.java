package org.tagmata.diagram.internal.graph;

import java.util.List;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;

/**
 * A box of a diagram.
 *
 * @param id the same from one version of a script to the next
 * @param scope the segment in whose brain it is; empty for the central brain and the body
 * @param parent the group that it is in
 * @param place where it was put by hand; for a cell, its layer and its row
 * @param element what declares it; none for a path that is only used
 */
public record Node(
    String id,
    Kind kind,
    String scope,
    @Nullable String parent,
    Face face,
    List<String> ports,
    @Nullable Xy place,
    @Nullable EObject element) {
  /** What a node stands for. */
  public enum Kind {
    SENSOR,
    NEURON,
    ACTUATOR,
    /** A group of cells. */
    NETWORK,
    /** An input or a neuron of a network. */
    CELL,
    /** The group of a segment's brain. */
    BRAIN,
    SEGMENT
  }

  /**
   * What is written and drawn on a node.
   *
   * @param word the catalog's word for it, or empty
   * @param colour a segment's, as 0xRRGGBB
   * @param copies how often it repeats
   */
  public record Face(String title, String detail, String word, int colour, int copies) {
    static Face of(String title, String detail, String word) {
      return new Face(title, detail, word, 0, 1);
    }
  }

  public String title() {
    return face.title();
  }

  public boolean isGroup() {
    return kind == Kind.NETWORK || kind == Kind.BRAIN;
  }

  /** Whether a wire or a joint can be drawn from it. */
  public boolean hasOutput() {
    return kind != Kind.BRAIN
        && kind != Kind.ACTUATOR
        && (kind != Kind.CELL || !face.word().isEmpty());
  }
}
