package org.tagmata.core.body;

import org.tagmata.core.math.Vec3;

/** A convex collision shape, centred on the origin of its own frame. All lengths are in metres. */
public sealed interface Form {
  /** {@return the volume in m³} */
  double volume();

  /**
   * {@return the inertia tensor about the centre, for a uniform solid of this shape with a mass of
   * 1 kg}
   */
  Inertia unitInertia();

  /**
   * Evaluates the shape's support function: how far it extends from its centre along a direction.
   *
   * @param direction a unit vector in the shape's own frame
   * @return the distance in metres
   */
  default double reach(Vec3 direction) {
    return reach(direction.x(), direction.y(), direction.z());
  }

  /**
   * Evaluates {@link #reach(Vec3)} for a direction that is given by its components, without
   * allocating.
   *
   * @param x the unit vector's x component
   * @param y its y component
   * @param z its z component
   * @return the distance in metres
   */
  double reach(double x, double y, double z);

  /**
   * A box that is aligned with the axes of its frame.
   *
   * @param half half of the box's size along each axis
   */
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

  /**
   * A sphere.
   *
   * @param radius the sphere's radius
   */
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

  /**
   * A cylinder along x with a hemisphere on each end.
   *
   * @param radius the radius of the cylinder and of its ends
   * @param length the distance between the centres of the two hemispheres
   */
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
