package org.tagmata.core.geometry;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tagmata.core.engine.Landscape.Obstacle;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Quat;
import org.tagmata.core.math.RandomStream;
import org.tagmata.core.math.Vec3;

/** Tests the index of obstacles against a search through all of them. */
class ObstacleIndexTest {
  @ParameterizedTest
  @ValueSource(ints = {0, 1, 16, 500})
  void itFindsWhatTestingEveryObstacleFindsInTheSameOrder(int count) {
    var random = RandomStream.of(count);
    var obstacles = new ArrayList<Obstacle>();
    for (int i = 0; i < count; i++) {
      var turn = Quat.about(vector(random, -1, 1).unit(), random.between(0, 3));
      obstacles.add(
          new Obstacle(
              vector(random, 0.01, 0.6),
              new Pose(new Vec3(Math.floorDiv(i, 20), i % 20, 0), turn)));
    }
    var index = new ObstacleIndex(obstacles);
    var found = new ArrayList<Obstacle>();
    int hits = 0;
    for (int i = 0; i < 1000; i++) {
      var point = vector(random, -1, 1).plus(new Vec3(1, 1, 0).times(random.between(0, 20)));
      double distance = random.between(0, 2);
      index.findWithin(point.x(), point.y(), point.z(), distance, found);
      assertThat(found)
          .isEqualTo(
              obstacles.stream()
                  .filter(
                      each ->
                          SignedDistance.isWithin(each, point.x(), point.y(), point.z(), distance))
                  .toList());
      hits += found.size();
    }
    assertThat(hits).isGreaterThanOrEqualTo(count);
  }

  private static Vec3 vector(RandomStream random, double low, double high) {
    return new Vec3(
        random.between(low, high), random.between(low, high), random.between(low, high));
  }
}
