package org.tagmata.core.internal.terrains;

import java.util.ArrayList;
import org.tagmata.core.body.Form;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.engine.Landscape;
import org.tagmata.core.engine.Landscape.Obstacle;
import org.tagmata.core.engine.Terrain;
import org.tagmata.core.geometry.SupportFunction;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Quat;
import org.tagmata.core.math.RandomStream;
import org.tagmata.core.math.Vec3;

/**
 * The built-in terrain {@code rough}: ground with a randomly tilted slab sunk into each square of a
 * grid. One row of the grid lies along the x axis.
 */
public record RoughTerrain(Arguments arguments) implements Terrain {
  private static final int MAX_SLABS_ACROSS = 100;

  /** Rejects a field with too many slabs. */
  public RoughTerrain {
    if (arguments.number("size") > MAX_SLABS_ACROSS * arguments.number("spacing")) {
      throw new IllegalArgumentException(
          "the size may be at most "
              + MAX_SLABS_ACROSS
              + " spacings; lower it, or widen the spacing");
    }
  }

  @Override
  public Landscape build(RandomStream random) {
    double spacing = arguments.number("spacing");
    int halfCount = (int) (arguments.number("size") / spacing / 2);
    var slabs = new ArrayList<Obstacle>();
    for (int i = -halfCount; i <= halfCount; i++) {
      for (int k = -halfCount; k <= halfCount; k++) {
        var slab = slab(new Vec3(i, k, 0), spacing, random);
        double gap = slab.pose().position().groundLength() - slab.half().groundLength();
        if (gap >= arguments.number("start")) {
          slabs.add(slab);
        }
      }
    }
    return new FlatTerrain(arguments).withObstacles(slabs);
  }

  private Obstacle slab(Vec3 square, double spacing, RandomStream random) {
    double height = arguments.number("height");
    double top = height * random.between(0.3, 1);
    var half =
        new Vec3(spacing * random.between(0.3, 0.55), spacing * random.between(0.3, 0.55), height);
    double maxTilt = Math.min(0.25, top / spacing / 2);
    var tilt = new Quat(1, random.between(-maxTilt, maxTilt), random.between(-maxTilt, maxTilt), 0);
    var rotation = new Quat(1, 0, 0, random.between(-1, 1)).times(tilt).unit();
    double centreHeight = top - SupportFunction.reach(new Form.Box(half), rotation, Vec3.Z);
    var shift = new Vec3(random.between(-0.25, 0.25), random.between(-0.25, 0.25), 0);
    return new Obstacle(
        half,
        new Pose(square.plus(shift).times(spacing).plus(Vec3.Z.times(centreHeight)), rotation));
  }
}
