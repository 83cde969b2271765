package org.tagmata.evolution.internal.structure;

import org.eclipse.emf.ecore.util.EcoreUtil;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.math.Interval;
import org.tagmata.model.Expression;
import org.tagmata.model.Joint;
import org.tagmata.model.Literal;
import org.tagmata.model.Tuple;
import org.tagmata.model.value.Quantity;

/**
 * Chooses where a joint sits on its parent. A placement is one face of the parent, with genes for
 * the position and the rotation on that face. A placement on the midline has no gene that could
 * leave the midline, so a symmetric body stays symmetric.
 */
record JointPlacer(OffspringDraft draft) {
  /**
   * How far from the centre of a round shape a joint may sit, in half-sizes. Further out, the
   * shape's bounding box is empty at its edges.
   */
  private static final double ROUND_SHAPE_INSET = 0.7;

  /** Places a joint at random where it suits its parent, and decides whether it is mirrored. */
  void placeAnywhere(Joint joint) {
    var random = draft.random;
    double symmetry = draft.repertoire.symmetry();
    boolean planar = draft.creature.isPlanar();
    joint.setMirrored(false);
    if (!planar && !draft.isTrunk(OffspringDraft.parentOf(joint))) {
      if (random.chance(0.85)) {
        placeAtEnd(joint);
      } else {
        placeOnSide(joint);
      }
    } else if (planar || random.chance(0.3)) {
      placeOnMidline(joint);
    } else {
      placeOnSide(joint);
      joint.setMirrored(random.chance(symmetry));
    }
  }

  /** Places a joint on the left flank of its parent, or under it. */
  void placeOnSide(Joint joint) {
    var along = draft.randomGene(-1, 1, -1, 1, 1);
    if (draft.random.chance(0.6)) {
      var at =
          ModelElements.tuple(
              along, ModelElements.number(1), draft.randomGene(-0.7, 0.3, -1, 1, 1));
      place(
          joint,
          at,
          "left",
          angleGene(-45, 45, 100),
          angleGene(-10, 60, 90),
          angleGene(-35, 35, 70));
    } else {
      var at =
          ModelElements.tuple(along, draft.randomGene(0.7, 1, 0.3, 1, 1), ModelElements.number(-1));
      place(
          joint, at, "down", angleGene(-25, 25, 100), angleGene(-35, 35, 70), angleGene(0, 35, 70));
    }
  }

  /**
   * Places a joint in the plane of symmetry. Only the root gets one at its back, since any other
   * segment has its own parent there.
   */
  void placeOnMidline(Joint joint) {
    var zero = ModelElements.number(0);
    if (draft.random.chance(draft.creature.isPlanar() ? 0.5 : 0.15)) {
      int up = draft.random.chance(0.25) ? 1 : -1;
      var at =
          ModelElements.tuple(draft.randomGene(-1, 1, -1, 1, 1), zero, ModelElements.number(up));
      placePitched(joint, at, up > 0 ? "up" : "down");
    } else {
      boolean back =
          OffspringDraft.parentOf(joint).equals(draft.root()) && draft.random.chance(0.6);
      var at =
          ModelElements.tuple(
              ModelElements.number(back ? -1 : 1), zero, draft.randomGene(-0.4, 0.4, -1, 1, 1));
      placePitched(joint, at, back ? "backward" : "forward");
    }
  }

  /** Places a joint straight ahead, as the next link of a chain. */
  void placeInLine(Joint joint) {
    var zero = ModelElements.number(0, "deg");
    place(joint, null, null, zero, angleGene(-8, 8, 45), EcoreUtil.copy(zero));
    ModelElements.setProperty(joint, "scale", draft.randomGene(0.8, 1, 0.6, 1.1, 1));
  }

  /**
   * Returns whether a joint lies in the plane of symmetry, so that a mirrored pair would coincide.
   */
  static boolean isOnMidline(Joint joint) {
    return ModelElements.coordinate(joint, "at", 1) == 0;
  }

  /**
   * Pulls a joint into its parent and its child, where they are round, so that no gap shows between
   * them.
   */
  void closeGaps(Joint joint) {
    if (!SegmentFactory.shapeKind(draft.childOf(joint)).equals("box")
        && ModelElements.property(joint, "pivot") == null) {
      ModelElements.setProperty(joint, "pivot", pointOnX(-0.8));
    }
    var kind = SegmentFactory.shapeKind(OffspringDraft.parentOf(joint));
    if (kind.equals("box")) {
      return;
    }
    if (ModelElements.property(joint, "at") == null) {
      ModelElements.setProperty(joint, "at", pointOnX(1));
    }
    if (ModelElements.property(joint, "at") instanceof Tuple at) {
      for (int i = 0; i < at.getElements().size(); i++) {
        double limit = i == 0 && kind.equals("capsule") ? 0.8 : ROUND_SHAPE_INSET;
        if (at.getElements().get(i) instanceof Literal literal) {
          clampLiteral(literal, new Interval(-limit, limit));
        }
      }
    }
  }

  private void placeAtEnd(Joint joint) {
    place(
        joint,
        null,
        null,
        angleGene(-30, 30, 100),
        angleGene(-60, 60, 100),
        angleGene(-20, 20, 70));
  }

  private void placePitched(Joint joint, Tuple at, String facing) {
    place(
        joint,
        at,
        facing,
        ModelElements.number(0, "deg"),
        angleGene(-30, 30, 80),
        ModelElements.number(0, "deg"));
  }

  private void place(
      Joint joint, @Nullable Tuple at, @Nullable String facing, Expression... angles) {
    ModelElements.setProperty(joint, "at", at);
    ModelElements.setProperty(
        joint, "facing", facing == null ? null : ModelElements.reference(facing));
    ModelElements.setProperty(joint, "turned", ModelElements.tuple(angles));
    closeGaps(joint);
  }

  private Literal angleGene(double from, double to, double limit) {
    return ModelElements.gene(draft.random.between(from, to), -limit, limit, "deg");
  }

  private static Tuple pointOnX(double x) {
    return ModelElements.tuple(
        ModelElements.number(x), ModelElements.number(0), ModelElements.number(0));
  }

  private static void clampLiteral(Literal literal, Interval within) {
    if (!literal.getValue().symbol().isEmpty()) {
      return;
    }
    literal.setValue(Quantity.of(within.clamp(literal.getValue().value())));
    if (literal.getMin() != null) {
      double low = within.clamp(literal.getMin().value());
      double high = within.clamp(literal.getMax().value());
      literal.setMin(low < high ? Quantity.of(low) : null);
      literal.setMax(low < high ? Quantity.of(high) : null);
    }
  }
}
