package org.tagmata.ui.race.internal.display;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.tagmata.core.body.GrownActuator;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Vec3;
import org.tagmata.race.rules.PreparedTrack;
import org.tagmata.race.rules.Race;
import org.tagmata.race.rules.RaceTrack;
import org.tagmata.render.scene.BodyMeshes;
import org.tagmata.render.scene.GroundGrid;
import org.tagmata.render.scene.RenderScene;
import org.tagmata.render.scene.RgbColours;
import org.tagmata.render.scene.SceneItem;
import org.tagmata.render.scene.SceneryItems;
import org.tagmata.trial.TrialFrame;
import org.tagmata.ui.race.internal.widgets.RaceColours;

/**
 * Builds the 3D scene of a race as one lane sees it. That lane is the nearer one, the start line is
 * at x = 0, and the finish lies along +x.
 */
final class RaceScene {
  private static final int WHITE = 0xFAFAFA;
  private static final int BLACK = 0x1C1F26;
  private static final int MARK_COLOUR = 0x8E98A8;

  private final Race race;
  private final int ownLane;
  private final RaceTrack track;
  private final BodyMeshes figure;
  private final double radius;
  private final GroundGrid ground;
  private final List<SceneItem> scenery = new ArrayList<>();

  RaceScene(Race race, int ownLane) {
    this.race = race;
    this.ownLane = ownLane;
    track = race.preparedTrack().track();
    var anatomy = race.preparedTrack().anatomy();
    figure = new BodyMeshes(anatomy);
    radius = Math.max(PreparedTrack.radius(anatomy), anatomy.extent(Vec3.Z) / 2);
    ground = GroundGrid.forRadius(radius, track.physics().ground());
    addLaneLines();
    addFinish();
  }

  double radius() {
    return radius;
  }

  /** Returns the distances before the finish that get a line on the ground, in metres. */
  List<Integer> markedDistances() {
    int gap = radius < 1.5 ? 1 : 5;
    return IntStream.iterate(0, metres -> metres < track.distance(), metres -> metres + gap)
        .boxed()
        .toList();
  }

  /** Returns the point for a distance's label, just outside the nearer edge of the track. */
  Vec3 labelPoint(double distance) {
    return new Vec3(distance, -track.width() - 0.12 * radius, ground.height());
  }

  /** Returns the transform from a lane's own physics world to the scene. */
  Pose laneToScene(int lane) {
    var back = track.rotation().inverse();
    double start = back.rotate(race.lanes().get(lane).simulation().start()).x();
    return new Pose(new Vec3(-start, (lane == ownLane ? -0.5 : 0.5) * track.width(), 0), back);
  }

  /**
   * Returns the scene with both creatures.
   *
   * @param frames the current frame of each lane
   */
  RenderScene scene(List<TrialFrame> frames) {
    var items = new ArrayList<SceneItem>();
    for (int lane = 0; lane < frames.size(); lane++) {
      var toScene = laneToScene(lane);
      for (var item : figure.items(frames.get(lane))) {
        double tint = item.role() == SceneItem.Role.PART ? 0.72 : 0;
        items.add(
            new SceneItem(
                item.mesh(),
                toScene.apply(item.pose()),
                item.scale(),
                RgbColours.mix(item.colour(), RaceColours.of(race, lane), tint),
                lane == ownLane ? item.role() : SceneItem.Role.OTHER,
                item.index()));
      }
    }
    items.addAll(scenery);
    var centre = laneToScene(ownLane).apply(frames.get(ownLane).centre());
    return new RenderScene(
        items, ground, new Vec3(centre.x(), 0, centre.z()), track.width() + 2 * radius);
  }

  /**
   * Returns where each actuator of the own lane is in the scene: in the middle of its muscle, or
   * else at its joint.
   */
  List<Vec3> actuatorPositions(TrialFrame frame) {
    var anatomy = race.preparedTrack().anatomy();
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
      points.add(laneToScene(ownLane).apply(point));
    }
    return points;
  }

  private void addLaneLines() {
    double lineWidth = 0.02 * radius;
    double half = track.distance() / 2 + 3 * radius;
    for (int side = -1; side <= 1; side += 2) {
      int colour = RaceColours.of(race, side < 0 ? ownLane : 1 - ownLane);
      addGroundMark(track.distance() / 2, side * track.width(), half, 1.5 * lineWidth, colour);
      addGroundMark(track.distance() / 2, side * 2 * lineWidth, half, lineWidth, colour);
    }
    for (int metres : markedDistances()) {
      addGroundMark(
          metres,
          0,
          metres == 0 ? 1.8 * lineWidth : 0.6 * lineWidth,
          track.width(),
          metres == 0 ? BLACK : MARK_COLOUR);
    }
  }

  private void addFinish() {
    int squares = 24;
    double half = track.width() / squares;
    for (int i = 0; i < 2 * squares; i++) {
      int row = i / squares;
      addGroundMark(
          track.distance() + (2 * row + 1) * half,
          (2 * (i % squares) + 1) * half - track.width(),
          half,
          half,
          (i + row) % 2 == 0 ? WHITE : BLACK);
    }
    double height = 1.6 * radius;
    double square = 0.07 * radius;
    var foot = new Vec3(track.distance(), track.width(), ground.height());
    scenery.add(
        SceneryItems.marker(
            foot.plus(Vec3.Z.times(height / 2)),
            new Vec3(0.02 * radius, 0.02 * radius, height / 2),
            MARK_COLOUR));
    for (int i = 0; i < 15; i++) {
      int row = i / 5;
      var offset = new Vec3((2 * (i % 5) + 1) * square, 0, height - (2 * row + 1) * square);
      scenery.add(
          SceneryItems.marker(
              foot.plus(offset),
              new Vec3(square, 0.1 * square, square),
              i % 2 == 0 ? BLACK : WHITE));
    }
  }

  private void addGroundMark(double x, double y, double halfLength, double halfWidth, int colour) {
    scenery.add(
        SceneryItems.marker(
            new Vec3(x, y, ground.height()),
            new Vec3(halfLength, halfWidth, 0.004 * radius),
            colour));
  }
}
