package org.tagmata.physics.lanes.internal;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import org.tagmata.core.body.Solid;
import org.tagmata.core.engine.World;
import org.tagmata.core.internal.physics.Silhouette;

/**
 * What worlds must have in common to share a tile. Sizes, masses, strengths and obstacles may
 * differ.
 *
 * @param pieces the kind of each joint, solid and muscle, and what it connects
 * @param pairs the solids that may collide; see {@link #pairs(List)}
 */
record BodyPlan(boolean planar, boolean ground, List<Object> pieces, BitSet pairs) {
  static BodyPlan of(List<World.Occupant> creatures, boolean ground) {
    var pieces = new ArrayList<Object>();
    boolean planar = creatures.get(0).anatomy().planar();
    for (var creature : creatures) {
      var anatomy = creature.anatomy();
      if (anatomy.planar() != planar) {
        throw new IllegalArgumentException("a planar creature cannot meet one that is not");
      }
      pieces.add(anatomy.bodies().size());
      for (var joint : anatomy.joints()) {
        pieces.add(List.of(joint.kind(), joint.parentBody(), joint.childBody()));
      }
      for (var solid : anatomy.solids()) {
        var form = planar ? Silhouette.of(solid).form() : solid.form();
        pieces.add(List.of(form.getClass(), solid.part(), solid.body()));
      }
      anatomy.muscles().forEach(muscle -> pieces.add(List.of(muscle.fromBody(), muscle.toBody())));
    }
    return new BodyPlan(planar, ground, pieces, pairs(creatures));
  }

  /** Among the n solids of all creatures, bit n i + k says that i collides with the later k. */
  static BitSet pairs(List<World.Occupant> creatures) {
    var members = new ArrayList<Member>();
    for (int i = 0; i < creatures.size(); i++) {
      for (var solid : creatures.get(i).anatomy().solids()) {
        members.add(new Member(i, creatures.get(i), solid));
      }
    }
    var pairs = new BitSet();
    for (int i = 0; i < members.size(); i++) {
      for (int k = i + 1; k < members.size(); k++) {
        pairs.set(i * members.size() + k, members.get(i).collidesWith(members.get(k)));
      }
    }
    return pairs;
  }

  private record Member(int creature, World.Occupant occupant, Solid solid) {
    boolean collidesWith(Member other) {
      var anatomy = occupant.anatomy();
      if (creature == other.creature
          && (solid.body() == other.solid.body()
              || !anatomy.collisions().between(solid.part(), other.solid.part()))) {
        return false;
      }
      return !anatomy.planar()
          || Silhouette.of(solid).meets(Silhouette.of(other.solid), other.depth() - depth());
    }

    private double depth() {
      return occupant.start().apply(occupant.anatomy().bodies().get(solid.body()).centre()).y();
    }
  }
}
