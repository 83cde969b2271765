package org.tagmata.core.internal.terrains;

import java.util.ArrayList;
import org.tagmata.core.body.Form;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.engine.Landscape;
import org.tagmata.core.engine.Landscape.Obstacle;
import org.tagmata.core.engine.Terrain;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Quat;
import org.tagmata.core.math.RandomStream;
import org.tagmata.core.math.Vec3;

/**
 * The built-in terrain {@code rough}: ground with a randomly tilted slab sunk into each square of a grid. One row of the grid lies along the x axis.
 */
public record Rough(Arguments arguments) implements Terrain {
  private static final int MOST_ACROSS = 100;

  /**
   * Rejects a field with too many slabs.
   */
  public Rough {
    if (arguments.number("size") > MOST_ACROSS * arguments.number("spacing")) {
      throw new IllegalArgumentException(
          "the size may be at most " + MOST_ACROSS + " spacings; lower it, or widen the spacing");
    }
  }

  @Override
  public Landscape build(RandomStream random) {
    double spacing = arguments.number("spacing");
    int reach = (int) (arguments.number("size") / spacing / 2);
    var slabs = new ArrayList<Obstacle>();
    for (int i = -reach; i <= reach; i++) {
      for (int k = -reach; k <= reach; k++) {
        var slab = slab(new Vec3(i, k, 0), spacing, random);
        double gap = slab.pose().position().groundLength() - slab.half().groundLength();
        if (gap >= arguments.number("start")) {
          slabs.add(slab);
        }
      }
    }
    return new Flat(arguments).with(slabs);
  }

  private Obstacle slab(Vec3 square, double spacing, RandomStream random) {
    double height = arguments.number("height");
    double top = height * random.between(0.3, 1);
    var half =
        new Vec3(spacing * random.between(0.3, 0.55), spacing * random.between(0.3, 0.55), height);
    double lean = Math.min(0.25, top / spacing / 2);
    var tilt = new Quat(1, random.between(-lean, lean), random.between(-lean, lean), 0);
    var turn = new Quat(1, 0, 0, random.between(-1, 1)).times(tilt).unit();
    double sunk = top - new Form.Box(half).reach(turn.inverse().rotate(Vec3.Z));
    var shift = new Vec3(random.between(-0.25, 0.25), random.between(-0.25, 0.25), 0);
    return new Obstacle(
        half, new Pose(square.plus(shift).times(spacing).plus(Vec3.Z.times(sunk)), turn));
  }
}
