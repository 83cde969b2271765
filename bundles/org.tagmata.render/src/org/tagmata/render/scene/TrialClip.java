package org.tagmata.render.scene;

import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.body.Form;
import org.tagmata.core.engine.Landscape;
import org.tagmata.core.math.Interval;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Quat;
import org.tagmata.core.math.Vec3;
import org.tagmata.trial.TrialFrame;

/**
 * A recorded trial that is ready to be shown. For any time, it gives the creature's interpolated
 * frame, a {@link RenderScene} with its surroundings, and the point at which a steady camera looks.
 */
public final class TrialClip {
  /**
   * The time each way over which the camera's focus is averaged, in seconds, so that it does not
   * bob with each step.
   */
  private static final double CAMERA_SMOOTHING = 0.6;

  /** The greatest share of the image's width or height that the creature may fill. */
  private static final double MAX_FILL = 0.84;

  private static final int MAX_SAMPLED_FRAMES = 60;

  /** The colour with which an opponent is tinted, since it often has the creature's own colours. */
  private static final int OPPONENT_TINT = 0x303848;

  private final Anatomy anatomy;
  private final List<TrialFrame> frames;
  private final BodyMeshes bodyMeshes;
  private final List<Anatomy> others;
  private final List<BodyMeshes> otherBodyMeshes;
  private final PlaceMarkers placeMarkers;
  private final MotionCues motionCues;
  private final List<SceneItem> scenery;
  private final GroundGrid ground;
  private final double restRadius;
  private final double radius;

  /**
   * Creates a clip of frames that are in order of time. It ends before the first frame that is not
   * finite, as happens when a simulation diverges. Without any frame, it shows the body at rest.
   *
   * @param others the anatomies of the opponent and the cube, if any, in the order of {@link
   *     TrialFrame#others}
   * @param places the positions to mark, by names such as "goal"
   */
  public TrialClip(
      Anatomy anatomy,
      List<Anatomy> others,
      Landscape landscape,
      Map<String, Vec3> places,
      List<TrialFrame> frames) {
    this.others = others;
    otherBodyMeshes = others.stream().map(BodyMeshes::new).toList();
    this.anatomy = anatomy;
    var rest = BodyMeshes.restFrame(anatomy);
    var finite = frames.stream().takeWhile(TrialClip::isFinite).toList();
    this.frames = finite.isEmpty() ? List.of(rest) : finite;
    bodyMeshes = new BodyMeshes(anatomy);
    restRadius = radiusIn(rest);
    double widest = sampleFrames().stream().mapToDouble(this::radiusIn).max().orElse(0);
    double radiusOfAll =
        sampleFrames().stream().mapToDouble(this::radiusWithOthers).max().orElse(0);
    radius = Math.max(new Interval(restRadius, 3 * restRadius).clamp(widest), radiusOfAll);
    ground = GroundGrid.forRadius(restRadius, landscape.ground());
    scenery = SceneryItems.obstacles(landscape);
    placeMarkers = new PlaceMarkers(places, landscape, restRadius);
    motionCues = new MotionCues(landscape, restRadius, ground.cellSize());
  }

  private TrialClip(TrialClip whole, TrialFrame frame) {
    anatomy = whole.anatomy;
    frames = List.of(frame);
    bodyMeshes = whole.bodyMeshes;
    others = whole.others;
    otherBodyMeshes = whole.otherBodyMeshes;
    placeMarkers = whole.placeMarkers;
    motionCues = whole.motionCues;
    scenery = whole.scenery;
    ground = whole.ground;
    restRadius = whole.restRadius;
    radius = whole.radius;
  }

  /** Returns a clip that holds only the frame at one time. */
  public TrialClip still(double time) {
    return new TrialClip(this, frameAt(time));
  }

  public Anatomy anatomy() {
    return anatomy;
  }

  /** Returns the recorded frames, of which there is at least one. */
  public List<TrialFrame> frames() {
    return frames;
  }

  public GroundGrid ground() {
    return ground;
  }

  /** Returns the times from the first frame to the last, in seconds. */
  public Interval times() {
    return new Interval(frames.get(0).time(), frames.get(frames.size() - 1).time());
  }

  /** Returns the times after settling, or all times if the trial never got that far. */
  public Interval scoredTimes() {
    double start =
        frames.stream().filter(TrialFrame::scored).findFirst().orElse(frames.get(0)).time();
    return start < times().high() ? new Interval(start, times().high()) : times();
  }

  /** Returns the index of the last frame at or before a time, or 0 if there is none. */
  public int indexAt(double time) {
    int low = 0;
    int high = frames.size() - 1;
    while (low < high) {
      int middle = (low + high + 1) >>> 1;
      if (frames.get(middle).time() <= time) {
        low = middle;
      } else {
        high = middle - 1;
      }
    }
    return low;
  }

  /**
   * Returns the frame at a time. Between two recorded frames the poses are interpolated, and the
   * signals are those of the earlier frame.
   */
  public TrialFrame frameAt(double time) {
    int index = indexAt(time);
    var before = frames.get(index);
    if (index + 1 == frames.size() || time <= before.time()) {
      return before;
    }
    var after = frames.get(index + 1);
    return interpolate(before, after, time);
  }

  /**
   * Returns the frame at a time between two frames, with interpolated poses and the earlier frame's
   * signals.
   */
  public static TrialFrame interpolate(TrialFrame before, TrialFrame after, double time) {
    double fraction = (time - before.time()) / (after.time() - before.time());
    var bodies = new ArrayList<Pose>();
    for (int i = 0; i < before.bodies().size(); i++) {
      bodies.add(interpolate(before.bodies().get(i), after.bodies().get(i), fraction));
    }
    var others = new ArrayList<TrialFrame>();
    for (int i = 0; i < before.others().size(); i++) {
      others.add(interpolate(before.others().get(i), after.others().get(i), time));
    }
    var tissues = new ArrayList<FloatBuffer>();
    for (int i = 0; i < before.tissues().size(); i++) {
      tissues.add(interpolate(before.tissues().get(i), after.tissues().get(i), fraction));
    }
    var centre = interpolate(before.centre(), after.centre(), fraction);
    return new TrialFrame(
        time,
        before.scored(),
        bodies,
        centre,
        before.activations(),
        before.signals(),
        before.places(),
        others,
        tissues);
  }

  private static FloatBuffer interpolate(FloatBuffer from, FloatBuffer to, double fraction) {
    var values = new float[from.limit()];
    for (int i = 0; i < values.length; i++) {
      values[i] = (float) (from.get(i) + fraction * (to.get(i) - from.get(i)));
    }
    return FloatBuffer.wrap(values);
  }

  /** Returns everything that there is to see at a time. */
  public RenderScene sceneAt(double time) {
    var frame = frameAt(time);
    var items = new ArrayList<>(bodyMeshes.items(frame));
    items.addAll(scenery);
    items.addAll(placeMarkers.items(frame));
    items.addAll(motionCues.itemsAround(frame.centre()));
    for (int i = 0; i < frame.others().size(); i++) {
      // The last of the others is the cube, which is not tinted.
      double tint = i < frame.others().size() - 1 ? 0.6 : 0;
      for (var item : otherBodyMeshes.get(i).items(frame.others().get(i))) {
        int colour = RgbColours.mix(item.colour(), OPPONENT_TINT, tint);
        items.add(
            new SceneItem(item.mesh(), item.pose(), item.scale(), colour, SceneItem.Role.OTHER, i));
      }
    }
    return new RenderScene(items, ground, groupCentre(frame), radius);
  }

  /** Returns the point at which a following camera looks at a time. */
  public Vec3 focusAt(double time) {
    int halfWindow = 12;
    var sum = Vec3.ZERO;
    for (int i = -halfWindow; i <= halfWindow; i++) {
      sum =
          sum.plus(
              groupCentreAt(time + CAMERA_SMOOTHING * i / halfWindow)
                  .times(halfWindow + 1 - Math.abs(i)));
    }
    var centre = groupCentreAt(time);
    var lag = sum.times(1.0 / ((halfWindow + 1) * (halfWindow + 1))).minus(centre);
    // The lag is limited softly, so that a sudden leap stays in the picture.
    var focus = centre.plus(lag.times(1 / Math.hypot(1, lag.length() / (0.6 * restRadius))));
    return ground.solid()
        ? focus.minus(Vec3.Z.times(0.2 * Math.min(focus.z(), restRadius)))
        : focus;
  }

  /**
   * Returns a camera with the given view at the least distance from which, if it follows {@link
   * #focusAt}, the whole creature stays in the image.
   *
   * @param aspect the image's width divided by its height
   */
  public OrbitCamera fitCamera(OrbitCamera view, double aspect) {
    double across = MAX_FILL * view.tanHalfFov() * aspect;
    double upward = MAX_FILL * view.tanHalfFov();
    double distance = 0;
    var sides =
        List.of(
            view.right().times(1 / across),
            view.right().times(-1 / across),
            view.up().times(1 / upward),
            view.up().times(-1 / upward));
    for (var frame : sampleFrames()) {
      var focus = focusAt(frame.time());
      for (var side : sides) {
        var outward = side.minus(view.forward());
        distance = Math.max(distance, outward.length() * extentAlong(frame, focus, outward.unit()));
      }
    }
    double limit = 2 * radius / Math.min(across, upward);
    return view.lookingAt(focusAt(times().low())).atDistance(Math.min(distance, limit));
  }

  /**
   * Returns how far the centre of mass is at a time from where it was when settling ended, along
   * the ground, in metres.
   */
  public double distanceAt(double time) {
    double start = scoredTimes().low();
    return time <= start
        ? 0
        : pointAt(time, TrialFrame::centre)
            .minus(pointAt(start, TrialFrame::centre))
            .groundLength();
  }

  private Vec3 groupCentreAt(double time) {
    return pointAt(time, TrialClip::groupCentre);
  }

  private Vec3 pointAt(double time, Function<TrialFrame, Vec3> point) {
    int index = indexAt(time);
    var before = frames.get(index);
    if (index + 1 == frames.size() || time <= before.time()) {
      return point.apply(before);
    }
    var after = frames.get(index + 1);
    return interpolate(
        point.apply(before),
        point.apply(after),
        (time - before.time()) / (after.time() - before.time()));
  }

  /** Returns the mean of the centres of the creature and the others in a frame. */
  private static Vec3 groupCentre(TrialFrame frame) {
    var sum = frame.centre();
    for (var other : frame.others()) {
      sum = sum.plus(other.centre());
    }
    return sum.times(1.0 / (1 + frame.others().size()));
  }

  private List<TrialFrame> sampleFrames() {
    int count = Math.min(MAX_SAMPLED_FRAMES, frames.size());
    return IntStream.range(0, count)
        .mapToObj(i -> frames.get((int) (i * (frames.size() - 1L) / Math.max(1, count - 1))))
        .toList();
  }

  private double extentAlong(TrialFrame frame, Vec3 from, Vec3 direction) {
    double greatest = extentAlong(anatomy, frame, from, direction);
    for (int i = 0; i < frame.others().size(); i++) {
      greatest =
          Math.max(greatest, extentAlong(others.get(i), frame.others().get(i), from, direction));
    }
    return greatest;
  }

  private static double extentAlong(Anatomy anatomy, TrialFrame frame, Vec3 from, Vec3 direction) {
    double greatest = 0;
    for (var solid : anatomy.solids()) {
      var pose = frame.bodies().get(solid.body()).apply(solid.pose());
      double solidExtent = solid.form().reach(pose.rotation().inverse().rotate(direction));
      greatest = Math.max(greatest, pose.position().minus(from).dot(direction) + solidExtent);
    }
    return greatest;
  }

  /**
   * Returns the radius of the sphere around the group's centre that holds all bodies, or 0 if the
   * creature is alone.
   */
  private double radiusWithOthers(TrialFrame frame) {
    double greatest = frame.others().isEmpty() ? 0 : radiusIn(anatomy, frame, groupCentre(frame));
    for (int i = 0; i < frame.others().size(); i++) {
      greatest =
          Math.max(greatest, radiusIn(others.get(i), frame.others().get(i), groupCentre(frame)));
    }
    return greatest;
  }

  private double radiusIn(TrialFrame frame) {
    return radiusIn(anatomy, frame, frame.centre());
  }

  private static double radiusIn(Anatomy anatomy, TrialFrame frame, Vec3 from) {
    double greatest = 0;
    for (var solid : anatomy.solids()) {
      var middle = frame.bodies().get(solid.body()).apply(solid.pose().position());
      double solidExtent =
          solid.form() instanceof Form.Box box ? box.half().length() : solid.form().reach(Vec3.X);
      greatest = Math.max(greatest, middle.minus(from).length() + solidExtent);
    }
    return greatest;
  }

  private static boolean isFinite(TrialFrame frame) {
    return Double.isFinite(frame.centre().length())
        && frame.bodies().stream().allMatch(pose -> Double.isFinite(pose.apply(Vec3.X).length()));
  }

  private static Vec3 interpolate(Vec3 from, Vec3 to, double fraction) {
    return from.plus(to.minus(from).times(fraction));
  }

  private static Pose interpolate(Pose from, Pose to, double fraction) {
    var relative = from.rotation().inverse().times(to.rotation());
    double signedFraction = relative.w() < 0 ? -fraction : fraction;
    var partial =
        new Quat(
            1 - fraction + signedFraction * relative.w(),
            signedFraction * relative.x(),
            signedFraction * relative.y(),
            signedFraction * relative.z());
    return new Pose(
        interpolate(from.position(), to.position(), fraction),
        from.rotation().times(partial.unit()));
  }
}
