package org.tagmata.ui.race.internal.stage;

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
import org.tagmata.race.internal.rules.KeyMap;
import org.tagmata.race.internal.rules.Race;
import org.tagmata.race.internal.rules.Track;
import org.tagmata.render.internal.scene.Camera;
import org.tagmata.ui.internal.replay.Ink;
import org.tagmata.ui.internal.viewport.Viewport;

/**
 * The viewport that follows the creature in one lane, with that player's keys and banner drawn over it.
 */
final class LaneView {
  /**
   * The time constant with which the camera catches up with the creature.
   */
  private static final double STEADYING = 0.25;

  private final Viewport viewport;
  private final int lane;
  private final Font large;
  private final Font bold;
  private @Nullable Arena arena;
  private @Nullable Race race;
  private @Nullable Vec3 focus;

  LaneView(Composite parent, int lane) {
    this.lane = lane;
    viewport = Viewport.withOverlays(parent);
    var resources = new LocalResourceManager(JFaceResources.getResources(), viewport);
    var font = FontDescriptor.createFrom(parent.getFont()).setStyle(SWT.BOLD);
    bold = resources.create(font);
    large = resources.create(font.increaseHeight(16));
    viewport.addListener(SWT.Resize, event -> fit());
  }

  Viewport viewport() {
    return viewport;
  }

  /**
   * Shows the start of a race. The user's changes to the camera are kept as long as the track is the same.
   */
  void set(Race next) {
    boolean same = race != null && race.venue().track().matches(next.venue().track());
    race = next;
    arena = new Arena(next, lane);
    focus = null;
    if (!same) {
      viewport
          .rig()
          .reset(
              new Camera(
                  Vec3.ZERO, Math.toRadians(-104), Math.toRadians(27), 5, Camera.OBLIQUE.spread()));
      fit();
    }
  }

  /**
   * Draws the race as it is now.
   * @param seconds the real time since the last picture
   */
  void show(double seconds, KeyMap keys, BooleanSupplier focused) {
    var shown = race;
    var scenery = arena;
    if (shown == null || scenery == null) {
      return;
    }
    var frames = shown.lanes().stream().map(each -> each.runner().frame(shown.share())).toList();
    var centre = scenery.placing(lane).apply(frames.get(lane).centre());
    var wanted =
        new Vec3(
            centre.x() + 0.3 * scenery.radius(),
            centre.y() + 0.35 * scenery.radius(),
            shown.venue().track().physics().ground() ? 0.4 * centre.z() : centre.z());
    focus =
        focus == null
            ? wanted
            : focus.plus(wanted.minus(focus).times(1 - Math.exp(-seconds / STEADYING)));
    var actuators = scenery.actuators(frames.get(lane));
    viewport.show(
        scenery.scene(frames),
        focus,
        (gc, camera) -> {
          gc.setAntialias(SWT.ON);
          gc.setFont(bold);
          marks(gc, camera, scenery, shown.venue().track());
          caps(gc, camera, shown, actuators, keys);
          Banner.of(shown, lane, focused.getAsBoolean())
              .paint(gc, Ink.of(viewport), viewport.getSize().x, large, viewport.getFont());
        });
  }

  private void fit() {
    if (arena != null) {
      double reach = 1.9 * arena.radius();
      viewport
          .rig()
          .setDistance(reach / Camera.OBLIQUE.spread() / Math.min(1, 0.8 * viewport.aspect()));
    }
  }

  private void marks(GC gc, Camera camera, Arena scenery, Track track) {
    gc.setForeground(Ink.of(viewport).grey(0.75));
    for (int metres : scenery.marks()) {
      mark(gc, camera, scenery.kerb(metres), metres == 0 ? "Start" : metres + " m");
    }
    mark(gc, camera, scenery.kerb(track.distance()), "Finish");
  }

  private void mark(GC gc, Camera camera, Vec3 point, String text) {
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

  private void caps(GC gc, Camera camera, Race shown, List<Vec3> actuators, KeyMap keys) {
    var own = shown.lanes().get(lane);
    var track = shown.venue().track();
    int held =
        own.entrant() instanceof Race.Person person ? person.hand().held() : own.runner().keys();
    var caps =
        new Caps(
            gc,
            Ink.of(viewport),
            Palette.of(shown, lane),
            key -> Palette.cap(keys.code(lane, key)),
            held);
    if (actuators.stream().allMatch(point -> camera.project(point).z() > 0)) {
      caps.onBody(
          actuators.stream().map(point -> viewport.locate(point, camera)).toList(), track.keys());
    }
    caps.pad(track.keyCount(), 16, viewport.getSize().y - 30, hints(shown));
  }

  /**
   * Returns how hard the brain works each key's actuators, from 0 to 1, or an empty array if the opponent is not the brain.
   */
  private static double[] hints(Race shown) {
    var other = shown.lanes().get(1).runner();
    var keys = shown.venue().track().keys();
    var hints = new double[other.isBrain() ? shown.venue().track().keyCount() : 0];
    for (int i = 0; i < keys.size() && other.isBrain(); i++) {
      var kind = shown.venue().anatomy().actuators().get(i).kind();
      hints[keys.get(i)] +=
          kind.level(other.frame().activations().get(i)) / Collections.frequency(keys, keys.get(i));
    }
    return hints;
  }
}
