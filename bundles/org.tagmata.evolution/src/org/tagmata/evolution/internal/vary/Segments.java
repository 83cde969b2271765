package org.tagmata.evolution.internal.vary;

import org.tagmata.model.Argument;
import org.tagmata.model.Segment;
import org.tagmata.model.Shape;

/**
 * Makes random segments and shapes, whose dimensions are genes.
 */
record Segments(Draft draft) {
  /**
   * Adds a segment, which is stout for a trunk and slender for a limb.
   */
  Segment add(boolean trunk) {
    var segment = Syntax.FACTORY.createSegment();
    segment.setName(draft.provisional(""));
    segment.getShapes().add(shape(draft.pick(draft.repertoire.shapes()), trunk));
    draft.segments().add(segment);
    return segment;
  }

  /** Gives a segment another kind of shape. */
  void reshape(Segment segment) {
    Draft.require(segment.getShapes().size() == 1);
    var kind = draft.pick(draft.repertoire.shapes(), each -> !each.equals(kind(segment)));
    segment.getShapes().set(0, shape(kind, draft.isTrunk(segment)));
    for (var joint : draft.joints()) {
      if (draft.child(joint).equals(segment)) {
        joint.getChild().getArguments().clear();
      } else if (!Draft.parent(joint).equals(segment)) {
        continue;
      }
      new Seats(draft).fit(joint);
    }
  }

  static String kind(Segment segment) {
    return segment.getShapes().get(0).getCall().getName();
  }

  private Shape shape(String kind, boolean trunk) {
    var length = trunk ? size("length", 0.35, 0.9, 0.15, 1.2) : size("length", 0.25, 0.6, 0.15, 1);
    var shape = Syntax.FACTORY.createShape();
    shape.setCall(
        switch (kind) {
          case "sphere" ->
              Syntax.call(kind, size("radius", 0.1, trunk ? 0.25 : 0.15, trunk ? 0.1 : 0.06, 0.35));
          case "capsule" ->
              Syntax.call(
                  kind,
                  trunk
                      ? size("radius", 0.09, 0.18, 0.08, 0.25)
                      : size("radius", 0.05, 0.09, 0.04, 0.2),
                  length);
          default ->
              Syntax.call(
                  kind,
                  length,
                  trunk ? size("width", 0.2, 0.5, 0.15, 0.7) : size("width", 0.08, 0.25, 0.06, 0.6),
                  trunk
                      ? size("height", 0.14, 0.28, 0.12, 0.6)
                      : size("height", 0.07, 0.16, 0.06, 0.6));
        });
    return shape;
  }

  private Argument size(String name, double from, double to, double low, double high) {
    return Syntax.argument(name, draft.gene(from, to, low, high, draft.scale(1)));
  }
}
