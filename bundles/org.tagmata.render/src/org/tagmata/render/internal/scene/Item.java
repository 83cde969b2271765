package org.tagmata.render.internal.scene;

import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Vec3;

/**
 * A mesh in a scene: scaled along its own axes, then posed.
 *
 * @param colour as 0xRRGGBB; an obstacle takes the theme's instead
 * @param index of the part, the muscle or the obstacle
 */
public record Item(Mesh mesh, Pose pose, Vec3 scale, int colour, Role role, int index) {
  public static final Vec3 UNSCALED = new Vec3(1, 1, 1);

  /** What an item shows. */
  public enum Role {
    PART,
    MUSCLE,
    /** Of the opponent or the cube. */
    OTHER,
    OBSTACLE,
    MARKER
  }

  /** Whether it casts a shadow, as all bodies that move do. */
  public boolean shades() {
    return alive() || role == Role.OTHER;
  }

  /** Whether it belongs to the creature. Only those items can be picked. */
  public boolean alive() {
    return role == Role.PART || role == Role.MUSCLE;
  }

  /** The same in another colour. */
  public Item coloured(int other) {
    return new Item(mesh, pose, scale, other, role, index);
  }

  /** Returns its mesh in no more detail than keeps its outline within so many metres. */
  public Mesh meshWithin(double tolerance) {
    return mesh.within(tolerance / Math.max(scale.x(), Math.max(scale.y(), scale.z())));
  }

  /** Where one unit along the mesh's x, y or z axis leads in the world. */
  public Vec3 axis(int axis) {
    return pose.rotation()
        .rotate(axis == 0 ? Vec3.X : axis == 1 ? Vec3.Y : Vec3.Z)
        .times(scale.get(axis));
  }

  /** How many times a direction leads from a point to the outside of this item; else infinity. */
  public double hit(Vec3 from, Vec3 direction) {
    var back = pose.inverse();
    var origin = unscale(back.apply(from));
    var ray = unscale(back.rotation().rotate(direction));
    double nearest = Double.POSITIVE_INFINITY;
    int[] triangles = mesh.triangles();
    // Möller and Trumbore, "Fast, minimum storage ray-triangle intersection", 1997.
    for (int i = 0; i < triangles.length; i += 3) {
      var corner = mesh.vertex(triangles[i]);
      var first = mesh.vertex(triangles[i + 1]).minus(corner);
      var second = mesh.vertex(triangles[i + 2]).minus(corner);
      var across = ray.cross(second);
      double facing = first.dot(across);
      var offset = origin.minus(corner);
      double u = offset.dot(across);
      if (facing > 0 && u >= 0 && u <= facing) {
        var along = offset.cross(first);
        double v = ray.dot(along);
        double distance = second.dot(along) / facing;
        if (v >= 0 && u + v <= facing && distance > 0) {
          nearest = Math.min(nearest, distance);
        }
      }
    }
    return nearest;
  }

  private Vec3 unscale(Vec3 vector) {
    return new Vec3(vector.x() / scale.x(), vector.y() / scale.y(), vector.z() / scale.z());
  }
}
