package org.tagmata.physics.lanes.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.engine.World;
import org.tagmata.physics.lanes.internal.kernel.Call;
import org.tagmata.physics.ode4j.internal.Collider;

/** All that may touch in a tile, in the order in which it is looked at. */
final class Encounters {
  private final List<Footing> footings = new ArrayList<>();
  private final List<Vicinity> vicinities = new ArrayList<>();
  private final List<Call> placing = new ArrayList<>();
  private final List<Pair> pairs = new ArrayList<>();
  private final Supplier<Collider> colliders = this::collider;
  private @Nullable Collider collider;

  Encounters(Figure[] figures, List<World> worlds) {
    var shapes = Arrays.stream(figures).flatMap(figure -> figure.shapes.stream()).toList();
    boolean obstacles = worlds.stream().anyMatch(world -> !world.landscape().obstacles().isEmpty());
    for (var shape : shapes) {
      if (worlds.get(0).landscape().ground()) {
        footings.add(new Footing(shape, worlds));
      }
      if (obstacles) {
        vicinities.add(new Vicinity(shape, worlds));
      }
    }
    var paired = new BitSet();
    var table = BodyPlan.pairs(worlds.get(0).creatures());
    for (int bit = table.nextSetBit(0); bit >= 0; bit = table.nextSetBit(bit + 1)) {
      pairs.add(new Pair(shapes.get(bit / shapes.size()), shapes.get(bit % shapes.size())));
      paired.set(bit / shapes.size());
      paired.set(bit % shapes.size());
    }
    paired.stream().forEach(i -> placing.add(shapes.get(i).place()));
  }

  /** Adds the points of the coming step. */
  void find(Agenda agenda, boolean[] alive) {
    for (int i = 0; i < footings.size(); i++) {
      footings.get(i).find(agenda);
    }
    for (int i = 0; i < vicinities.size(); i++) {
      vicinities.get(i).find(agenda, alive, colliders);
    }
    Call.run(placing);
    for (int i = 0; i < pairs.size(); i++) {
      pairs.get(i).find(agenda, colliders);
    }
  }

  /** Most tiles never need one, and so never load the library. */
  private Collider collider() {
    if (collider == null) {
      collider = new Collider();
    }
    return collider;
  }
}
