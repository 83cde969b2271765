package org.tagmata.exchange.internal.robot;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiPredicate;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.engine.Landscape;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Vec3;
import org.tagmata.exchange.internal.xml.Place;

/**
 * A robot as a mutable tree of links, with its muscles and its world. Every import and export passes through this form, so that each file format needs only one reader and one writer.
 */
public final class Robot {
  /**
   * How the root link can move in the world.
   */
  public enum Base {
    /**
     * The root moves only by its own degrees of freedom, so that with none it is fixed to the world.
     */
    JOINTED,
    /**
     * The root moves freely in three dimensions.
     */
    FREE,
    /**
     * The root moves in the x-z plane.
     */
    PLANAR
  }

  /**
   * A straight spring muscle between two named sites.
   * @param stiffness the stiffness at full activation, in N/m
   * @param slack the length at which the muscle no longer pulls, in metres
   * @param damping the damping at full activation, in Ns/m
   */
  public record Muscle(
      String name,
      Place place,
      String from,
      String to,
      double stiffness,
      double slack,
      double damping) {}

  public final String name;
  public Link root;
  public Base base = Base.FREE;
  public final List<Muscle> muscles = new ArrayList<>();
  public Landscape landscape = new Landscape(new Vec3(0, 0, -9.81), true, 1, List.of());

  /**
   * Tests whether two links collide, in either order. It is null if no links collide.
   */
  public @Nullable BiPredicate<Link, Link> collisions;

  public Robot(String name, Link root) {
    this.name = name;
    this.root = root;
  }

  /**
   * Returns the mass of all links, in kilograms.
   */
  public double kg() {
    return root.all().stream().mapToDouble(link -> link.mass.kg()).sum();
  }

  public List<Freedom> freedoms() {
    return root.all().stream().flatMap(link -> link.freedoms.stream()).toList();
  }

  /**
   * Returns each link's frame relative to the model's, in depth-first order.
   */
  public Map<Link, Pose> poses() {
    var poses = new LinkedHashMap<Link, Pose>();
    root.all().forEach(link -> poses.put(link, link.pose));
    for (var link : root.all()) {
      var pose = Objects.requireNonNull(poses.get(link));
      link.children.forEach(child -> poses.put(child, pose.apply(child.pose)));
    }
    return poses;
  }

  /**
   * Returns the parent of each link but the root.
   */
  public Map<Link, Link> parents() {
    var parents = new HashMap<Link, Link>();
    root.all().forEach(link -> link.children.forEach(child -> parents.put(child, link)));
    return parents;
  }

  /**
   * Maps each link to the topmost link of its rigid body, which consists of all links that fixed joints connect.
   */
  public Map<Link, Link> bodies() {
    var bodies = new HashMap<Link, Link>();
    for (var link : root.all()) {
      var body = bodies.computeIfAbsent(link, own -> own);
      link.children.stream()
          .filter(child -> child.freedoms.isEmpty())
          .forEach(child -> bodies.put(child, body));
    }
    return bodies;
  }

  /**
   * Returns a test of whether two links belong to one rigid body, or to two that share a joint.
   */
  public BiPredicate<Link, Link> neighbours() {
    var bodies = bodies();
    var parents = parents();
    UnaryOperator<Link> body = link -> bodies.getOrDefault(link, link);
    UnaryOperator<Link> above = link -> body.apply(parents.getOrDefault(body.apply(link), link));
    return (one, other) ->
        body.apply(one).equals(body.apply(other))
            || above.apply(one).equals(body.apply(other))
            || above.apply(other).equals(body.apply(one));
  }

  /**
   * Returns the position of each site by its name, in the model's frame.
   */
  public Map<String, Vec3> sites() {
    var sites = new HashMap<String, Vec3>();
    poses().forEach((link, pose) -> link.sites.forEach((n, at) -> sites.put(n, pose.apply(at))));
    return sites;
  }

  /**
   * Returns the diagonal of the bounding box of all link frames and shapes, in metres.
   */
  public double span() {
    return sides().length();
  }

  /**
   * Returns whether the robot stands on the ground and is higher than it is long or wide, so that it must balance.
   */
  public boolean isTall() {
    var sides = sides();
    return landscape.ground() && sides.z() > Math.max(sides.x(), sides.y());
  }

  private Vec3 sides() {
    var sides = new double[3];
    var poses = poses();
    for (int i = 0; i < 3; i++) {
      var reach = new DoubleSummaryStatistics();
      for (var entry : poses.entrySet()) {
        reach.accept(entry.getValue().position().get(i));
        for (var shape : entry.getKey().shapes) {
          var pose = entry.getValue().apply(shape.pose());
          var along = List.of(Vec3.X, Vec3.Y, Vec3.Z).get(i);
          double half = shape.form().reach(pose.rotation().inverse().rotate(along));
          reach.accept(pose.position().get(i) - half);
          reach.accept(pose.position().get(i) + half);
        }
      }
      sides[i] = reach.getMax() - reach.getMin();
    }
    return Vec3.of(sides, 0);
  }
}
