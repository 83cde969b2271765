package org.tagmata.core.internal.terrains;

import java.util.List;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.engine.Landscape;
import org.tagmata.core.engine.Landscape.Obstacle;
import org.tagmata.core.engine.Terrain;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Quat;
import org.tagmata.core.math.RandomStream;
import org.tagmata.core.math.Vec3;

/** The built-in terrain {@code slope}: level ground with a ramp that rises along x. */
public record SlopeTerrain(Arguments arguments) implements Terrain {
  /**
   * The half-sizes of the ramp's box, in metres. The box is so thick that it leaves no hollow for a
   * creature to start in.
   */
  private static final Vec3 RAMP_HALF_SIZE = new Vec3(50, 50, 30);

  @Override
  public Landscape build(RandomStream random) {
    var foot =
        new Pose(
            Vec3.X.times(arguments.number("start")),
            Quat.about(Vec3.Y, -arguments.number("angle")));
    var slab = foot.apply(Pose.at(new Vec3(RAMP_HALF_SIZE.x(), 0, -RAMP_HALF_SIZE.z())));
    return new FlatTerrain(arguments).withObstacles(List.of(new Obstacle(RAMP_HALF_SIZE, slab)));
  }
}
