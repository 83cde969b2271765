package org.tagmata.core.internal.grow;

import java.util.List;
import org.tagmata.core.body.Inertia;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Vec3;

/**
 * A mass in kg, its centre, and its inertia tensor about that centre.
 */
record Lump(double mass, Vec3 centre, Inertia inertia) {
  /**
   * Combines masses that are given in one frame into a single rigid mass, by the parallel axis theorem.
   */
  static Lump sum(List<Lump> lumps) {
    if (lumps.size() == 1) {
      return lumps.get(0);
    }
    double mass = 0;
    var moment = Vec3.ZERO;
    for (var lump : lumps) {
      mass += lump.mass;
      moment = moment.plus(lump.centre.times(lump.mass));
    }
    var centre = moment.times(1 / mass);
    var inertia = Inertia.ZERO;
    for (var lump : lumps) {
      inertia =
          inertia.plus(lump.inertia).plus(Inertia.ofPoint(lump.mass, lump.centre.minus(centre)));
    }
    return new Lump(mass, centre, inertia);
  }

  Lump placed(Pose pose) {
    return new Lump(mass, pose.apply(centre), inertia.rotated(pose.rotation()));
  }

  Lump mirror(boolean mirrored) {
    var i = inertia;
    return mirrored
        ? new Lump(
            mass,
            Placing.mirror(centre, true),
            new Inertia(i.xx(), i.yy(), i.zz(), -i.xy(), i.xz(), -i.yz()))
        : this;
  }
}
