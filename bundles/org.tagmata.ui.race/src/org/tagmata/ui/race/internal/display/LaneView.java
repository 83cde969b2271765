package org.tagmata.ui.race.internal.display;

import java.util.Collections;
import java.util.List;
import java.util.function.BooleanSupplier;
import org.eclipse.jface.resource.FontDescriptor;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.resource.LocalResourceManager;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Font;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.widgets.Composite;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.math.Vec3;
import org.tagmata.race.rules.Race;
import org.tagmata.race.rules.RaceKeyMap;
import org.tagmata.race.rules.RaceTrack;
import org.tagmata.render.scene.OrbitCamera;
import org.tagmata.ui.race.internal.widgets.RaceColours;
import org.tagmata.ui.race.internal.widgets.RaceText;
import org.tagmata.ui.viewport.SceneViewport;
import org.tagmata.ui.widgets.ThemeColours;

/**
 * The viewport that follows the creature in one lane, with that player's keys and banner drawn over
 * it.
 */
final class LaneView {
  /** The time constant with which the camera catches up with the creature. */
  private static final double CAMERA_LAG_SECONDS = 0.25;

  private final SceneViewport viewport;
  private final int lane;
  private final Font large;
  private final Font bold;
  private @Nullable RaceScene raceScene;
  private @Nullable Race race;
  private @Nullable Vec3 focus;

  LaneView(Composite parent, int lane) {
    this.lane = lane;
    viewport = SceneViewport.withOverlays(parent);
    var resources = new LocalResourceManager(JFaceResources.getResources(), viewport);
    var font = FontDescriptor.createFrom(parent.getFont()).setStyle(SWT.BOLD);
    bold = resources.create(font);
    large = resources.create(font.increaseHeight(16));
    viewport.addListener(SWT.Resize, event -> fitCamera());
  }

  SceneViewport viewport() {
    return viewport;
  }

  /**
   * Shows the start of a race. The user's changes to the camera are kept as long as the track is
   * the same.
   */
  void setRace(Race next) {
    boolean sameTrack =
        race != null && race.preparedTrack().track().matches(next.preparedTrack().track());
    race = next;
    raceScene = new RaceScene(next, lane);
    focus = null;
    if (!sameTrack) {
      viewport
          .rig()
          .reset(
              new OrbitCamera(
                  Vec3.ZERO,
                  Math.toRadians(-104),
                  Math.toRadians(27),
                  5,
                  OrbitCamera.OBLIQUE.tanHalfFov()));
      fitCamera();
    }
  }

  /**
   * Draws the race as it is now.
   *
   * @param seconds the real time since the last picture
   */
  void show(double seconds, RaceKeyMap keys, BooleanSupplier focused) {
    var shownRace = race;
    var scene = raceScene;
    if (shownRace == null || scene == null) {
      return;
    }
    var frames =
        shownRace.lanes().stream()
            .map(each -> each.simulation().frame(shownRace.stepFraction()))
            .toList();
    var centre = scene.laneToScene(lane).apply(frames.get(lane).centre());
    var target =
        new Vec3(
            centre.x() + 0.3 * scene.radius(),
            centre.y() + 0.35 * scene.radius(),
            shownRace.preparedTrack().track().physics().ground() ? 0.4 * centre.z() : centre.z());
    focus =
        focus == null
            ? target
            : focus.plus(target.minus(focus).times(1 - Math.exp(-seconds / CAMERA_LAG_SECONDS)));
    var actuators = scene.actuatorPositions(frames.get(lane));
    viewport.show(
        scene.scene(frames),
        focus,
        (gc, camera) -> {
          gc.setAntialias(SWT.ON);
          gc.setFont(bold);
          paintDistanceLabels(gc, camera, scene, shownRace.preparedTrack().track());
          paintKeyCaps(gc, camera, shownRace, actuators, keys);
          RaceBanner.of(shownRace, lane, focused.getAsBoolean())
              .paint(
                  gc, ThemeColours.of(viewport), viewport.getSize().x, large, viewport.getFont());
        });
  }

  private void fitCamera() {
    if (raceScene != null) {
      double reach = 1.9 * raceScene.radius();
      viewport
          .rig()
          .setDistance(
              reach / OrbitCamera.OBLIQUE.tanHalfFov() / Math.min(1, 0.8 * viewport.aspect()));
    }
  }

  private void paintDistanceLabels(GC gc, OrbitCamera camera, RaceScene scene, RaceTrack track) {
    gc.setForeground(ThemeColours.of(viewport).grey(0.75));
    for (int metres : scene.markedDistances()) {
      paintDistanceLabel(
          gc, camera, scene.labelPoint(metres), metres == 0 ? "Start" : metres + " m");
    }
    paintDistanceLabel(gc, camera, scene.labelPoint(track.distance()), "Finish");
  }

  private void paintDistanceLabel(GC gc, OrbitCamera camera, Vec3 point, String text) {
    double depth = camera.project(point).z();
    var at = viewport.locate(point, camera);
    if (depth > 0
        && depth < 2 * camera.distance()
        && at.x > 0
        && at.x < viewport.getSize().x
        && at.y < viewport.getSize().y) {
      gc.drawString(text, at.x - gc.stringExtent(text).x / 2, at.y, true);
    }
  }

  private void paintKeyCaps(
      GC gc, OrbitCamera camera, Race shownRace, List<Vec3> actuators, RaceKeyMap keys) {
    var ownLane = shownRace.lanes().get(lane);
    var track = shownRace.preparedTrack().track();
    int held =
        ownLane.entrant() instanceof Race.Person person
            ? person.keys().held()
            : ownLane.simulation().keys();
    var caps =
        new KeyCapPainter(
            gc,
            ThemeColours.of(viewport),
            RaceColours.of(shownRace, lane),
            key -> RaceText.keyLabel(keys.code(lane, key)),
            held);
    if (actuators.stream().allMatch(point -> camera.project(point).z() > 0)) {
      caps.paintOnBody(
          actuators.stream().map(point -> viewport.locate(point, camera)).toList(), track.keys());
    }
    caps.paintKeypad(track.keyCount(), 16, viewport.getSize().y - 30, brainLevels(shownRace));
  }

  /**
   * Returns how hard the brain works each key's actuators, from 0 to 1, or an empty array if the
   * opponent is not the brain.
   */
  private static double[] brainLevels(Race shownRace) {
    var other = shownRace.lanes().get(1).simulation();
    var keys = shownRace.preparedTrack().track().keys();
    var hints = new double[other.isBrain() ? shownRace.preparedTrack().track().keyCount() : 0];
    for (int i = 0; i < keys.size() && other.isBrain(); i++) {
      var kind = shownRace.preparedTrack().anatomy().actuators().get(i).kind();
      hints[keys.get(i)] +=
          kind.level(other.frame().activations().get(i)) / Collections.frequency(keys, keys.get(i));
    }
    return hints;
  }
}
