package org.tagmata.core.internal.terrains;

import java.util.ArrayList;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.engine.Landscape;
import org.tagmata.core.engine.Landscape.Obstacle;
import org.tagmata.core.engine.Terrain;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.RandomStream;
import org.tagmata.core.math.Vec3;

/** The built-in terrain {@code room}: level ground within four walls. */
public record RoomTerrain(Arguments arguments) implements Terrain {
  /**
   * Half a wall's thickness, in metres. It is large enough that a fast creature does not cross a
   * wall in one step.
   */
  private static final double HALF_THICKNESS = 0.25;

  @Override
  public Landscape build(RandomStream random) {
    double wallOffset = arguments.number("size") / 2 + HALF_THICKNESS;
    double halfHeight = arguments.number("height") / 2;
    var across = new Vec3(HALF_THICKNESS, wallOffset + HALF_THICKNESS, halfHeight);
    var along = new Vec3(wallOffset - HALF_THICKNESS, HALF_THICKNESS, halfHeight);
    var walls = new ArrayList<Obstacle>();
    for (double side : new double[] {wallOffset, -wallOffset}) {
      walls.add(new Obstacle(across, Pose.at(new Vec3(side, 0, halfHeight))));
      walls.add(new Obstacle(along, Pose.at(new Vec3(0, side, halfHeight))));
    }
    return new FlatTerrain(arguments).withObstacles(walls);
  }
}
