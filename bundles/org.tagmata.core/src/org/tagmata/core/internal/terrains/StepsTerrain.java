package org.tagmata.core.internal.terrains;

import java.util.ArrayList;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.engine.Landscape;
import org.tagmata.core.engine.Landscape.Obstacle;
import org.tagmata.core.engine.Terrain;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.RandomStream;
import org.tagmata.core.math.Vec3;

/** The built-in terrain {@code steps}: level ground with stairs that rise along x. */
public record StepsTerrain(Arguments arguments) implements Terrain {
  private static final double HALF_WIDTH = 50;
  private static final double LANDING_DEPTH = 20;

  @Override
  public Landscape build(RandomStream random) {
    int count = arguments.integer("count");
    double tread = arguments.number("tread");
    var steps = new ArrayList<Obstacle>();
    for (int i = 0; i < count; i++) {
      // Each step reaches under the next, so that there is no seam for a foot to catch in.
      double depth = i < count - 1 ? tread + Math.min(tread, LANDING_DEPTH) : LANDING_DEPTH;
      var half = new Vec3(depth / 2, HALF_WIDTH, (i + 1) * arguments.number("rise") / 2);
      double front = arguments.number("start") + i * tread;
      steps.add(new Obstacle(half, Pose.at(new Vec3(front + half.x(), 0, half.z()))));
    }
    return new FlatTerrain(arguments).withObstacles(steps);
  }
}
