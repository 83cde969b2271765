package org.tagmata.physics.lanes.internal;

import java.util.ArrayList;
import java.util.List;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.internal.physics.Silhouette;
import org.tagmata.physics.lanes.internal.contact.ShapeKind;
import org.tagmata.physics.lanes.internal.dynamics.Articulation;

/**
 * The key by which creatures are grouped into vectors. Creatures can share a vector if they have the same tree of joints and the same kinds of axes, solids, muscles and meshes. Sizes, masses, directions and the pairs that collide may differ from lane to lane.
 */
record BodyPlan(boolean planar, int parts, List<Object> pieces) {
  static BodyPlan of(Anatomy anatomy) {
    var pieces = new ArrayList<Object>();
    for (var joint : anatomy.joints()) {
      pieces.add(
          List.of(joint.kind(), joint.parentBody(), Articulation.turnsFreely(anatomy, joint)));
    }
    for (var solid : anatomy.solids()) {
      var outline = anatomy.planar() ? Silhouette.of(solid).form() : solid.form();
      pieces.add(
          List.of(solid.body(), solid.part(), ShapeKind.of(solid.form()), ShapeKind.of(outline)));
    }
    for (var muscle : anatomy.muscles()) {
      var tissue = muscle.tissue();
      var mesh = tissue == null ? List.<Integer>of() : List.of(tissue.sides(), tissue.slices());
      pieces.add(List.of(muscle.fromBody(), muscle.toBody(), mesh));
    }
    return new BodyPlan(anatomy.planar(), anatomy.parts().size(), pieces);
  }
}
