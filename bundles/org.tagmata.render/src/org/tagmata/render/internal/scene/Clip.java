package org.tagmata.render.internal.scene;

import java.nio.FloatBuffer;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.body.Form;
import org.tagmata.core.engine.Landscape;
import org.tagmata.core.internal.trial.Frame;
import org.tagmata.core.math.Interval;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Quat;
import org.tagmata.core.math.Vec3;

/**
 * A recorded trial that is ready to be shown. For any time, it gives the creature's interpolated frame, a {@link RenderScene} with its surroundings, and the point at which a steady camera looks.
 */
public final class Clip {
  /**
   * The time each way over which the camera's focus is averaged, in seconds, so that it does not bob with each step.
   */
  private static final double STEADYING = 0.6;

  /**
   * The greatest share of the image's width or height that the creature may fill.
   */
  private static final double FILL = 0.84;

  private static final int FITTED_FRAMES = 60;

  /**
   * The colour with which an opponent is tinted, since it often has the creature's own colours.
   */
  private static final int RIVAL = 0x303848;

  private final Anatomy anatomy;
  private final List<Frame> frames;
  private final Figure figure;
  private final List<Anatomy> others;
  private final List<Figure> otherFigures;
  private final Landmarks landmarks;
  private final Texture texture;
  private final List<Item> scenery;
  private final Ground ground;
  private final double restRadius;
  private final double radius;

  /**
   * Creates a clip of frames that are in order of time. It ends before the first frame that is not finite, as happens when a simulation diverges. Without any frame, it shows the body at rest.
   * @param others the anatomies of the opponent and the cube, if any, in the order of {@link Frame#others}
   * @param places the positions to mark, by names such as "goal"
   */
  public Clip(
      Anatomy anatomy,
      List<Anatomy> others,
      Landscape landscape,
      Map<String, Vec3> places,
      List<Frame> frames) {
    this.others = others;
    otherFigures = others.stream().map(Figure::new).toList();
    this.anatomy = anatomy;
    var rest = Figure.atRest(anatomy);
    var finite = frames.stream().takeWhile(Clip::isFinite).toList();
    this.frames = finite.isEmpty() ? List.of(rest) : finite;
    figure = new Figure(anatomy);
    restRadius = radiusIn(rest);
    double widest = sample().stream().mapToDouble(this::radiusIn).max().orElse(0);
    double company = sample().stream().mapToDouble(this::radiusWithOthers).max().orElse(0);
    radius = Math.max(new Interval(restRadius, 3 * restRadius).clamp(widest), company);
    ground = Ground.under(restRadius, landscape.ground());
    scenery = Scenery.obstacles(landscape);
    landmarks = new Landmarks(places, landscape, restRadius);
    texture = new Texture(landscape, restRadius, ground.cell());
  }

  private Clip(Clip whole, Frame frame) {
    anatomy = whole.anatomy;
    frames = List.of(frame);
    figure = whole.figure;
    others = whole.others;
    otherFigures = whole.otherFigures;
    landmarks = whole.landmarks;
    texture = whole.texture;
    scenery = whole.scenery;
    ground = whole.ground;
    restRadius = whole.restRadius;
    radius = whole.radius;
  }

  /**
   * Returns a clip that holds only the frame at one time.
   */
  public Clip still(double time) {
    return new Clip(this, frameAt(time));
  }

  public Anatomy anatomy() {
    return anatomy;
  }

  /**
   * Returns the recorded frames, of which there is at least one.
   */
  public List<Frame> frames() {
    return frames;
  }

  public Ground ground() {
    return ground;
  }

  /**
   * Returns the times from the first frame to the last, in seconds.
   */
  public Interval times() {
    return new Interval(frames.get(0).time(), frames.get(frames.size() - 1).time());
  }

  /**
   * Returns the times after settling, or all times if the trial never got that far.
   */
  public Interval scoredTimes() {
    double start = frames.stream().filter(Frame::scored).findFirst().orElse(frames.get(0)).time();
    return start < times().high() ? new Interval(start, times().high()) : times();
  }

  /**
   * Returns the index of the last frame at or before a time, or 0 if there is none.
   */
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
   * Returns the frame at a time. Between two recorded frames the poses are interpolated, and the signals are those of the earlier frame.
   */
  public Frame frameAt(double time) {
    int index = indexAt(time);
    var before = frames.get(index);
    if (index + 1 == frames.size() || time <= before.time()) {
      return before;
    }
    var after = frames.get(index + 1);
    return between(before, after, time);
  }

  /**
   * Returns the frame at a time between two frames, with interpolated poses and the earlier frame's signals.
   */
  public static Frame between(Frame before, Frame after, double time) {
    double share = (time - before.time()) / (after.time() - before.time());
    var bodies = new ArrayList<Pose>();
    for (int i = 0; i < before.bodies().size(); i++) {
      bodies.add(between(before.bodies().get(i), after.bodies().get(i), share));
    }
    var others = new ArrayList<Frame>();
    for (int i = 0; i < before.others().size(); i++) {
      others.add(between(before.others().get(i), after.others().get(i), time));
    }
    var tissues = new ArrayList<FloatBuffer>();
    for (int i = 0; i < before.tissues().size(); i++) {
      tissues.add(between(before.tissues().get(i), after.tissues().get(i), share));
    }
    var centre = between(before.centre(), after.centre(), share);
    return new Frame(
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

  private static FloatBuffer between(FloatBuffer from, FloatBuffer to, double share) {
    var values = new float[from.limit()];
    for (int i = 0; i < values.length; i++) {
      values[i] = (float) (from.get(i) + share * (to.get(i) - from.get(i)));
    }
    return FloatBuffer.wrap(values);
  }

  /**
   * Returns everything that there is to see at a time.
   */
  public Scene sceneAt(double time) {
    var frame = frameAt(time);
    var items = new ArrayList<>(figure.items(frame));
    items.addAll(scenery);
    items.addAll(landmarks.items(frame));
    items.addAll(texture.around(frame.centre()));
    for (int i = 0; i < frame.others().size(); i++) {
      // The last of the others is the cube, which is not tinted.
      double tint = i < frame.others().size() - 1 ? 0.6 : 0;
      for (var item : otherFigures.get(i).items(frame.others().get(i))) {
        int colour = Colours.mix(item.colour(), RIVAL, tint);
        items.add(new Item(item.mesh(), item.pose(), item.scale(), colour, Item.Role.OTHER, i));
      }
    }
    return new Scene(items, ground, middle(frame), radius);
  }

  /**
   * Returns the point at which a following camera looks at a time.
   */
  public Vec3 focusAt(double time) {
    int reach = 12;
    var sum = Vec3.ZERO;
    for (int i = -reach; i <= reach; i++) {
      sum = sum.plus(middleAt(time + STEADYING * i / reach).times(reach + 1 - Math.abs(i)));
    }
    var centre = middleAt(time);
    var lag = sum.times(1.0 / ((reach + 1) * (reach + 1))).minus(centre);
    // The lag is limited softly, so that a sudden leap stays in the picture.
    var focus = centre.plus(lag.times(1 / Math.hypot(1, lag.length() / (0.6 * restRadius))));
    return ground.solid()
        ? focus.minus(Vec3.Z.times(0.2 * Math.min(focus.z(), restRadius)))
        : focus;
  }

  /**
   * Returns a camera with the given view at the least distance from which, if it follows {@link #focusAt}, the whole creature stays in the image.
   * @param aspect the image's width divided by its height
   */
  public Camera fit(Camera view, double aspect) {
    double across = FILL * view.spread() * aspect;
    double upward = FILL * view.spread();
    double distance = 0;
    var sides =
        List.of(
            view.right().times(1 / across),
            view.right().times(-1 / across),
            view.up().times(1 / upward),
            view.up().times(-1 / upward));
    for (var frame : sample()) {
      var focus = focusAt(frame.time());
      for (var side : sides) {
        var outward = side.minus(view.forward());
        distance = Math.max(distance, outward.length() * reach(frame, focus, outward.unit()));
      }
    }
    double limit = 2 * radius / Math.min(across, upward);
    return view.at(focusAt(times().low())).from(Math.min(distance, limit));
  }

  /**
   * Returns how far the centre of mass is at a time from where it was when settling ended, along the ground, in metres.
   */
  public double distanceAt(double time) {
    double start = scoredTimes().low();
    return time <= start
        ? 0
        : pointAt(time, Frame::centre).minus(pointAt(start, Frame::centre)).groundLength();
  }

  private Vec3 middleAt(double time) {
    return pointAt(time, Clip::middle);
  }

  private Vec3 pointAt(double time, Function<Frame, Vec3> point) {
    int index = indexAt(time);
    var before = frames.get(index);
    if (index + 1 == frames.size() || time <= before.time()) {
      return point.apply(before);
    }
    var after = frames.get(index + 1);
    return between(
        point.apply(before),
        point.apply(after),
        (time - before.time()) / (after.time() - before.time()));
  }

  /**
   * Returns the mean of the centres of the creature and the others in a frame.
   */
  private static Vec3 middle(Frame frame) {
    var sum = frame.centre();
    for (var other : frame.others()) {
      sum = sum.plus(other.centre());
    }
    return sum.times(1.0 / (1 + frame.others().size()));
  }

  private List<Frame> sample() {
    int count = Math.min(FITTED_FRAMES, frames.size());
    return IntStream.range(0, count)
        .mapToObj(i -> frames.get((int) (i * (frames.size() - 1L) / Math.max(1, count - 1))))
        .toList();
  }

  private double reach(Frame frame, Vec3 from, Vec3 direction) {
    double most = reach(anatomy, frame, from, direction);
    for (int i = 0; i < frame.others().size(); i++) {
      most = Math.max(most, reach(others.get(i), frame.others().get(i), from, direction));
    }
    return most;
  }

  private static double reach(Anatomy anatomy, Frame frame, Vec3 from, Vec3 direction) {
    double most = 0;
    for (var solid : anatomy.solids()) {
      var pose = frame.bodies().get(solid.body()).apply(solid.pose());
      double own = solid.form().reach(pose.rotation().inverse().rotate(direction));
      most = Math.max(most, pose.position().minus(from).dot(direction) + own);
    }
    return most;
  }

  /**
   * Returns the radius of the sphere around the group's centre that holds all bodies, or 0 if the creature is alone.
   */
  private double radiusWithOthers(Frame frame) {
    double most = frame.others().isEmpty() ? 0 : radiusIn(anatomy, frame, middle(frame));
    for (int i = 0; i < frame.others().size(); i++) {
      most = Math.max(most, radiusIn(others.get(i), frame.others().get(i), middle(frame)));
    }
    return most;
  }

  private double radiusIn(Frame frame) {
    return radiusIn(anatomy, frame, frame.centre());
  }

  private static double radiusIn(Anatomy anatomy, Frame frame, Vec3 from) {
    double most = 0;
    for (var solid : anatomy.solids()) {
      var middle = frame.bodies().get(solid.body()).apply(solid.pose().position());
      double own =
          solid.form() instanceof Form.Box box ? box.half().length() : solid.form().reach(Vec3.X);
      most = Math.max(most, middle.minus(from).length() + own);
    }
    return most;
  }

  private static boolean isFinite(Frame frame) {
    return Double.isFinite(frame.centre().length())
        && frame.bodies().stream().allMatch(pose -> Double.isFinite(pose.apply(Vec3.X).length()));
  }

  private static Vec3 between(Vec3 from, Vec3 to, double share) {
    return from.plus(to.minus(from).times(share));
  }

  private static Pose between(Pose from, Pose to, double share) {
    var turn = from.rotation().inverse().times(to.rotation());
    double part = turn.w() < 0 ? -share : share;
    var partial =
        new Quat(1 - share + part * turn.w(), part * turn.x(), part * turn.y(), part * turn.z());
    return new Pose(
        between(from.position(), to.position(), share), from.rotation().times(partial.unit()));
  }
}
