package org.tagmata.core.body;

import org.tagmata.core.math.Vec3;

/** A convex shape around the origin of its own frame. */
public sealed interface Form {
  /** In m³. */
  double volume();

  /** The inertia that it has at a mass of 1 kg. */
  Inertia unitInertia();

  /** How far it extends from its centre along a direction of length 1. */
  default double reach(Vec3 direction) {
    return reach(direction.x(), direction.y(), direction.z());
  }

  /** The same by the direction's components. */
  double reach(double x, double y, double z);

  /** A box, by its half-sizes. */
  record Box(Vec3 half) implements Form {
    @Override
    public double volume() {
      return 8 * half.x() * half.y() * half.z();
    }

    @Override
    public Inertia unitInertia() {
      var corner = Inertia.ofPoint(1.0 / 3, half);
      return new Inertia(corner.xx(), corner.yy(), corner.zz(), 0, 0, 0);
    }

    @Override
    public double reach(double x, double y, double z) {
      return Math.abs(x) * half.x() + Math.abs(y) * half.y() + Math.abs(z) * half.z();
    }
  }

  /** A ball. */
  record Sphere(double radius) implements Form {
    @Override
    public double volume() {
      return 4 * Math.PI / 3 * radius * radius * radius;
    }

    @Override
    public Inertia unitInertia() {
      double moment = 0.4 * radius * radius;
      return new Inertia(moment, moment, moment, 0, 0, 0);
    }

    @Override
    public double reach(double x, double y, double z) {
      return radius;
    }
  }

  /** A cylinder along x with round ends. The length is that between the centres of the ends. */
  record Capsule(double radius, double length) implements Form {
    @Override
    public double volume() {
      return Math.PI * radius * radius * (length + 4 * radius / 3);
    }

    @Override
    public Inertia unitInertia() {
      double middle = length / (length + 4 * radius / 3);
      double ends = 1 - middle;
      double square = radius * radius;
      double across =
          middle * (square / 4 + length * length / 12)
              + ends * (0.4 * square + length * length / 4 + 3 * length * radius / 8);
      return new Inertia(square * (middle / 2 + 0.4 * ends), across, across, 0, 0, 0);
    }

    @Override
    public double reach(double x, double y, double z) {
      return Math.abs(x) * length / 2 + radius;
    }
  }
}
