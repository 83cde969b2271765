package org.tagmata.compiler.internal.growth;

import java.util.List;
import org.tagmata.core.body.Inertia;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Vec3;

/** A mass in kg, its centre, and its inertia tensor about that centre. */
record MassProperties(double mass, Vec3 centre, Inertia inertia) {
  /**
   * Combines masses that are given in one frame into a single rigid mass, by the parallel axis
   * theorem.
   */
  static MassProperties sum(List<MassProperties> pieces) {
    if (pieces.size() == 1) {
      return pieces.get(0);
    }
    double mass = 0;
    var moment = Vec3.ZERO;
    for (var piece : pieces) {
      mass += piece.mass;
      moment = moment.plus(piece.centre.times(piece.mass));
    }
    var centre = moment.times(1 / mass);
    var inertia = Inertia.ZERO;
    for (var piece : pieces) {
      inertia =
          inertia.plus(piece.inertia).plus(Inertia.ofPoint(piece.mass, piece.centre.minus(centre)));
    }
    return new MassProperties(mass, centre, inertia);
  }

  MassProperties transformed(Pose pose) {
    return new MassProperties(mass, pose.apply(centre), inertia.rotated(pose.rotation()));
  }

  MassProperties mirror(boolean mirrored) {
    var i = inertia;
    return mirrored
        ? new MassProperties(
            mass,
            PartTransforms.mirror(centre, true),
            new Inertia(i.xx(), i.yy(), i.zz(), -i.xy(), i.xz(), -i.yz()))
        : this;
  }
}
