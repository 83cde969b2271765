package org.tagmata.exchange.internal.robot;

import java.util.ArrayList;
import java.util.Collections;
import java.util.function.DoubleUnaryOperator;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.body.Form;
import org.tagmata.core.math.Interval;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Vec3;
import org.tagmata.exchange.internal.xml.Refusal;
import org.tagmata.exchange.internal.xml.Warnings;
import org.tagmata.model.value.Numbers;

/**
 * The first pass of an import. It merges links that are mere frames into their neighbours, and makes sure that every remaining link has a shape and a usable mass.
 */
public final class Pruning {
  /**
   * The greatest share of a robot's mass that a shapeless link may have and still count as only carrying a joint.
   */
  private static final double LIGHT = 0.02;

  /**
   * The share of a robot's mass that a moving link gets if it has no mass.
   */
  private static final double SLIGHT = 1e-4;

  /**
   * The least mass that a script allows, in kilograms.
   */
  private static final double LEAST_KG = 1e-6;

  /**
   * The least size of a shape that a script allows, in metres.
   */
  private static final double LEAST = 1e-3;
  private static final double DENSITY = 1000;

  private final Robot robot;
  private final Warnings warnings;

  private Pruning(Robot robot, Warnings warnings) {
    this.robot = robot;
    this.warnings = warnings;
  }

  /**
   * Normalises all links. Afterwards the root holds every degree of freedom that the model has between the robot and the world.
   */
  public static void apply(Robot robot, Warnings warnings) {
    var pruning = new Pruning(robot, warnings);
    pruning.dissolveFrames();
    double kg = robot.kg();
    double span = robot.span();
    if (kg == 0 && robot.root.all().stream().allMatch(link -> link.shapes.isEmpty())) {
      throw new Refusal(
          robot.root.place, "no body of this model has a mass, or a shape other than a mesh");
    }
    for (var link : robot.root.all()) {
      pruning.shape(link, span);
      pruning.weigh(link, kg);
    }
  }

  private void dissolveFrames() {
    double light = LIGHT * robot.kg();
    var parents = robot.parents();
    var links = new ArrayList<>(robot.root.all());
    Collections.reverse(links);
    for (var link : links) {
      var parent = parents.get(link);
      if (!link.isBare()) {
        continue;
      }
      var fixed = link.children.stream().filter(child -> child.freedoms.isEmpty()).findFirst();
      if (parent != null && link.freedoms.isEmpty()) {
        link.transform(link.pose);
        int at = parent.children.indexOf(link);
        parent.children.remove(at);
        parent.children.addAll(at, link.children);
        bequeath(link, parent);
      } else if (fixed.isPresent()) {
        passDown(link, fixed.get(), parent);
      } else if (link.children.size() == 1
          && link.mass.kg() <= light
          && (parent != null || isOnSlides(link.children.get(0)))) {
        var child = link.children.get(0);
        if (child.mass.kg() > 0) {
          // The inertia of a link that only carries a joint is made up, and often far too large. So
          // its mass is distributed like the child's.
          link.mass = child.mass.times(link.mass.kg() / child.mass.kg()).placed(child.pose);
        }
        passDown(link, child, parent);
      }
    }
  }

  /**
   * Returns whether a link has a sliding joint, which is how a model lets its root move about.
   */
  private static boolean isOnSlides(Link link) {
    return link.freedoms.stream().anyMatch(freedom -> freedom.sliding);
  }

  /**
   * Removes a link and lets one of its children take over its place, its joint and its other children.
   */
  private void passDown(Link link, Link child, @Nullable Link parent) {
    link.children.remove(child);
    link.reframe(child.pose);
    child.pose = link.pose;
    if (!link.freedoms.isEmpty()) {
      child.joint = child.freedoms.isEmpty() ? link.joint : "";
    }
    child.freedoms.addAll(0, link.freedoms);
    child.children.addAll(link.children);
    if (parent == null) {
      robot.root = child;
    } else {
      parent.children.set(parent.children.indexOf(link), child);
    }
    bequeath(link, child);
  }

  private void bequeath(Link link, Link heir) {
    heir.mass = heir.mass.plus(link.mass);
    heir.sites.putAll(link.sites);
    warnings.add(
        link.place,
        "%s has no shape, and becomes part of %s".formatted(link.title(), heir.title()));
  }

  /**
   * Gives a shapeless link a box of the same inertia, and enlarges shapes that are too small for a script.
   */
  private void shape(Link link, double span) {
    if (link.shapes.isEmpty()) {
      var principal = link.mass.principal();
      var half = Vec3.ZERO;
      if (link.mass.kg() > 0) {
        // Along each axis, a box of the same inertia has a squared half-size of 1.5 * (the other
        // two moments - this one) / mass.
        var moments = principal.moments();
        double sum = moments.x() + moments.y() + moments.z();
        half =
            each(
                moments,
                moment -> Math.sqrt(Math.max(0, 1.5 * (sum - 2 * moment) / link.mass.kg())));
      }
      // The box is kept in proportion to the robot, because many models state no inertia or one
      // that is far too large.
      var sizes =
          span > 0.01
              ? new Interval(Math.min(span / 100, 1), Math.min(span / 2, 50))
              : new Interval(0.005, 50);
      link.shapes.add(
          new Shape(
              new Form.Box(each(half, sizes::clamp)),
              new Pose(link.mass.centre(), principal.axes())));
      warnings.add(
          link.place, link.title() + " gets a box that suits its inertia, for want of a shape");
    }
    link.shapes.replaceAll(
        shape -> {
          var form = grown(shape.form());
          if (!form.equals(shape.form())) {
            warnings.add(
                link.place, "a shape of " + link.title() + " grows to the least size, 1 mm");
          }
          return new Shape(form, shape.pose());
        });
  }

  private static Form grown(Form form) {
    if (form instanceof Form.Box box) {
      return new Form.Box(each(box.half(), half -> Math.max(half, LEAST / 2)));
    } else if (form instanceof Form.Capsule capsule) {
      return new Form.Capsule(Math.max(capsule.radius(), LEAST), Math.max(capsule.length(), LEAST));
    }
    return new Form.Sphere(Math.max(form.reach(Vec3.X), LEAST));
  }

  private void weigh(Link link, double total) {
    if (link.mass.kg() < LEAST_KG) {
      double volume = link.shapes.stream().mapToDouble(shape -> shape.form().volume()).sum();
      boolean fused = link.freedoms.isEmpty() && !link.equals(robot.root);
      double kg = Math.max(LEAST_KG, total == 0 ? DENSITY * volume : fused ? 0 : SLIGHT * total);
      link.mass = Mass.filling(link.shapes, kg);
      warnings.add(
          link.place,
          "%s has no mass, and gets %s kg".formatted(link.title(), Numbers.format(kg, 3)));
    } else if (!link.mass.principal().isPositive()) {
      var even = Mass.filling(link.shapes, link.mass.kg());
      // A needle's inertia really is nearly singular, so one that matches its shapes is kept.
      if (!even.isLike(link.mass, 1e-3)) {
        link.mass = new Mass(link.mass.kg(), link.mass.centre(), even.inertia());
        warnings.add(
            link.place,
            "the inertia of %s is missing or impossible, so it gets that of its shapes"
                .formatted(link.title()));
      }
    }
  }

  private static Vec3 each(Vec3 vector, DoubleUnaryOperator change) {
    return new Vec3(
        change.applyAsDouble(vector.x()),
        change.applyAsDouble(vector.y()),
        change.applyAsDouble(vector.z()));
  }
}
