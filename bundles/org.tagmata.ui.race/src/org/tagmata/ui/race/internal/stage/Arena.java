package org.tagmata.ui.race.internal.stage;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.tagmata.core.body.GrownActuator;
import org.tagmata.core.internal.trial.Frame;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Vec3;
import org.tagmata.race.internal.rules.Race;
import org.tagmata.race.internal.rules.Track;
import org.tagmata.race.internal.rules.Venue;
import org.tagmata.render.internal.scene.Colours;
import org.tagmata.render.internal.scene.Figure;
import org.tagmata.render.internal.scene.Ground;
import org.tagmata.render.internal.scene.Item;
import org.tagmata.render.internal.scene.Scene;
import org.tagmata.render.internal.scene.Scenery;

/**
 * Builds the 3D scene of a race as one lane sees it. That lane is the nearer one, the start line is at x = 0, and the finish lies along +x.
 */
final class Arena {
  private static final int WHITE = 0xFAFAFA;
  private static final int BLACK = 0x1C1F26;
  private static final int MARK = 0x8E98A8;

  private final Race race;
  private final int own;
  private final Track track;
  private final Figure figure;
  private final double radius;
  private final Ground ground;
  private final List<Item> scenery = new ArrayList<>();

  Arena(Race race, int own) {
    this.race = race;
    this.own = own;
    track = race.venue().track();
    var anatomy = race.venue().anatomy();
    figure = new Figure(anatomy);
    radius = Math.max(Venue.radius(anatomy), anatomy.extent(Vec3.Z) / 2);
    ground = Ground.under(radius, track.physics().ground());
    markLanes();
    markFinish();
  }

  double radius() {
    return radius;
  }

  /**
   * Returns the distances before the finish that get a line on the ground, in metres.
   */
  List<Integer> marks() {
    int gap = radius < 1.5 ? 1 : 5;
    return IntStream.iterate(0, metres -> metres < track.distance(), metres -> metres + gap)
        .boxed()
        .toList();
  }

  /**
   * Returns the point for a distance's label, just outside the nearer edge of the track.
   */
  Vec3 kerb(double distance) {
    return new Vec3(distance, -track.width() - 0.12 * radius, ground.level());
  }

  /**
   * Returns the transform from a lane's own physics world to the scene.
   */
  Pose placing(int lane) {
    var back = track.turn().inverse();
    double start = back.rotate(race.lanes().get(lane).runner().start()).x();
    return new Pose(new Vec3(-start, (lane == own ? -0.5 : 0.5) * track.width(), 0), back);
  }

  /**
   * Returns the scene with both creatures.
   * @param frames the current frame of each lane
   */
  Scene scene(List<Frame> frames) {
    var items = new ArrayList<Item>();
    for (int lane = 0; lane < frames.size(); lane++) {
      var placing = placing(lane);
      for (var item : figure.items(frames.get(lane))) {
        double tint = item.role() == Item.Role.PART ? 0.72 : 0;
        items.add(
            new Item(
                item.mesh(),
                placing.apply(item.pose()),
                item.scale(),
                Colours.mix(item.colour(), Palette.of(race, lane), tint),
                lane == own ? item.role() : Item.Role.OTHER,
                item.index()));
      }
    }
    items.addAll(scenery);
    var centre = placing(own).apply(frames.get(own).centre());
    return new Scene(
        items, ground, new Vec3(centre.x(), 0, centre.z()), track.width() + 2 * radius);
  }

  /**
   * Returns where each actuator of the own lane is in the scene: in the middle of its muscle, or else at its joint.
   */
  List<Vec3> actuators(Frame frame) {
    var anatomy = race.venue().anatomy();
    var points = new ArrayList<Vec3>();
    for (var actuator : anatomy.actuators()) {
      Vec3 point;
      if (actuator.kind() == GrownActuator.Kind.MUSCLE) {
        var muscle = anatomy.muscles().get(actuator.index());
        point =
            frame
                .bodies()
                .get(muscle.fromBody())
                .apply(muscle.from())
                .plus(frame.bodies().get(muscle.toBody()).apply(muscle.to()))
                .times(0.5);
      } else {
        var joint = anatomy.joints().get(anatomy.parts().get(actuator.part()).joint());
        point =
            frame
                .bodies()
                .get(joint.childBody())
                .apply(joint.anchor().minus(anatomy.bodies().get(joint.childBody()).centre()));
      }
      points.add(placing(own).apply(point));
    }
    return points;
  }

  private void markLanes() {
    double line = 0.02 * radius;
    double half = track.distance() / 2 + 3 * radius;
    for (int side = -1; side <= 1; side += 2) {
      int colour = Palette.of(race, side < 0 ? own : 1 - own);
      paint(track.distance() / 2, side * track.width(), half, 1.5 * line, colour);
      paint(track.distance() / 2, side * 2 * line, half, line, colour);
    }
    for (int metres : marks()) {
      paint(
          metres,
          0,
          metres == 0 ? 1.8 * line : 0.6 * line,
          track.width(),
          metres == 0 ? BLACK : MARK);
    }
  }

  private void markFinish() {
    int squares = 24;
    double half = track.width() / squares;
    for (int i = 0; i < 2 * squares; i++) {
      int row = i / squares;
      paint(
          track.distance() + (2 * row + 1) * half,
          (2 * (i % squares) + 1) * half - track.width(),
          half,
          half,
          (i + row) % 2 == 0 ? WHITE : BLACK);
    }
    double height = 1.6 * radius;
    double square = 0.07 * radius;
    var foot = new Vec3(track.distance(), track.width(), ground.level());
    scenery.add(
        Scenery.marker(
            foot.plus(Vec3.Z.times(height / 2)),
            new Vec3(0.02 * radius, 0.02 * radius, height / 2),
            MARK));
    for (int i = 0; i < 15; i++) {
      int row = i / 5;
      var offset = new Vec3((2 * (i % 5) + 1) * square, 0, height - (2 * row + 1) * square);
      scenery.add(
          Scenery.marker(
              foot.plus(offset),
              new Vec3(square, 0.1 * square, square),
              i % 2 == 0 ? BLACK : WHITE));
    }
  }

  private void paint(double x, double y, double halfLength, double halfWidth, int colour) {
    scenery.add(
        Scenery.marker(
            new Vec3(x, y, ground.level()),
            new Vec3(halfLength, halfWidth, 0.004 * radius),
            colour));
  }
}
