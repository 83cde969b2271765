package org.tagmata.evolution.internal.vary;

import org.eclipse.emf.ecore.util.EcoreUtil;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.math.Interval;
import org.tagmata.model.Expression;
import org.tagmata.model.Joint;
import org.tagmata.model.Literal;
import org.tagmata.model.Tuple;
import org.tagmata.model.value.Quantity;

/**
 * Chooses where a joint sits on its parent. A placement is one face of the parent, with genes for the position and the rotation on that face. A placement on the midline has no gene that could leave the midline, so a symmetric body stays symmetric.
 */
record Seats(Draft draft) {
  /**
   * How far from the centre of a round shape a joint may sit, in half-sizes. Further out, the shape's bounding box is empty at its edges.
   */
  private static final double WITHIN_ROUND = 0.7;

  /**
   * Places a joint at random where it suits its parent, and decides whether it is mirrored.
   */
  void any(Joint joint) {
    var random = draft.random;
    double symmetry = draft.repertoire.symmetry();
    boolean flat = draft.creature.isPlanar();
    joint.setMirrored(false);
    if (!flat && !draft.isTrunk(Draft.parent(joint))) {
      if (random.chance(0.85)) {
        end(joint);
      } else {
        side(joint);
      }
    } else if (flat || random.chance(0.3)) {
      midline(joint);
    } else {
      side(joint);
      joint.setMirrored(random.chance(symmetry));
    }
  }

  /**
   * Places a joint on the left flank of its parent, or under it.
   */
  void side(Joint joint) {
    var along = draft.gene(-1, 1, -1, 1, 1);
    if (draft.random.chance(0.6)) {
      var at = Syntax.tuple(along, Syntax.number(1), draft.gene(-0.7, 0.3, -1, 1, 1));
      seat(joint, at, "left", turn(-45, 45, 100), turn(-10, 60, 90), turn(-35, 35, 70));
    } else {
      var at = Syntax.tuple(along, draft.gene(0.7, 1, 0.3, 1, 1), Syntax.number(-1));
      seat(joint, at, "down", turn(-25, 25, 100), turn(-35, 35, 70), turn(0, 35, 70));
    }
  }

  /**
   * Places a joint in the plane of symmetry. Only the root gets one at its back, since any other segment has its own parent there.
   */
  void midline(Joint joint) {
    var none = Syntax.number(0);
    if (draft.random.chance(draft.creature.isPlanar() ? 0.5 : 0.15)) {
      int up = draft.random.chance(0.25) ? 1 : -1;
      var at = Syntax.tuple(draft.gene(-1, 1, -1, 1, 1), none, Syntax.number(up));
      pitched(joint, at, up > 0 ? "up" : "down");
    } else {
      boolean back = Draft.parent(joint).equals(draft.root()) && draft.random.chance(0.6);
      var at = Syntax.tuple(Syntax.number(back ? -1 : 1), none, draft.gene(-0.4, 0.4, -1, 1, 1));
      pitched(joint, at, back ? "backward" : "forward");
    }
  }

  /**
   * Places a joint straight ahead, as the next link of a chain.
   */
  void onward(Joint joint) {
    var none = Syntax.number(0, "deg");
    seat(joint, null, null, none, turn(-8, 8, 45), EcoreUtil.copy(none));
    Syntax.set(joint, "scale", draft.gene(0.8, 1, 0.6, 1.1, 1));
  }

  /**
   * Returns whether a joint lies in the plane of symmetry, so that a mirrored pair would coincide.
   */
  static boolean isOnMidline(Joint joint) {
    return Syntax.coordinate(joint, "at", 1) == 0;
  }

  /**
   * Pulls a joint into its parent and its child, where they are round, so that no gap shows between them.
   */
  void fit(Joint joint) {
    if (!Segments.kind(draft.child(joint)).equals("box")
        && Syntax.property(joint, "pivot") == null) {
      Syntax.set(joint, "pivot", point(-0.8));
    }
    var kind = Segments.kind(Draft.parent(joint));
    if (kind.equals("box")) {
      return;
    }
    if (Syntax.property(joint, "at") == null) {
      Syntax.set(joint, "at", point(1));
    }
    if (Syntax.property(joint, "at") instanceof Tuple at) {
      for (int i = 0; i < at.getElements().size(); i++) {
        double most = i == 0 && kind.equals("capsule") ? 0.8 : WITHIN_ROUND;
        if (at.getElements().get(i) instanceof Literal literal) {
          narrow(literal, new Interval(-most, most));
        }
      }
    }
  }

  private void end(Joint joint) {
    seat(joint, null, null, turn(-30, 30, 100), turn(-60, 60, 100), turn(-20, 20, 70));
  }

  private void pitched(Joint joint, Tuple at, String facing) {
    seat(joint, at, facing, Syntax.number(0, "deg"), turn(-30, 30, 80), Syntax.number(0, "deg"));
  }

  private void seat(Joint joint, @Nullable Tuple at, @Nullable String facing, Expression... turn) {
    Syntax.set(joint, "at", at);
    Syntax.set(joint, "facing", facing == null ? null : Syntax.word(facing));
    Syntax.set(joint, "turned", Syntax.tuple(turn));
    fit(joint);
  }

  private Literal turn(double from, double to, double most) {
    return Syntax.gene(draft.random.between(from, to), -most, most, "deg");
  }

  private static Tuple point(double x) {
    return Syntax.tuple(Syntax.number(x), Syntax.number(0), Syntax.number(0));
  }

  private static void narrow(Literal literal, Interval within) {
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
