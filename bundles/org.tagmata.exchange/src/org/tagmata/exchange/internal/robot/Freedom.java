package org.tagmata.exchange.internal.robot;

import java.util.ArrayList;
import java.util.List;
import org.tagmata.core.math.Interval;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Quat;
import org.tagmata.core.math.Vec3;
import org.tagmata.exchange.internal.xml.Place;

/** One way in which a link moves. Its position is 0 in the link's pose; see {@link Axis}. */
public final class Freedom {
  public String name;
  public final Place place;
  public final boolean sliding;

  /** A point of the axis, and its direction of length 1, in the link's frame. */
  public Vec3 anchor;

  public Vec3 axis;

  public Interval limits = Interval.ALL;
  public double spring;
  public double rest;
  public double damping;
  public double armature;
  public final List<Drive> drives = new ArrayList<>();

  /** The most effort that the model allows its drives. */
  public double strongest = Double.POSITIVE_INFINITY;

  /** Whether it should get a servo if the model gives it no drive. */
  public boolean wantsDrive;

  /** What the model calls the position 0. */
  public double zero;

  public Freedom(String name, Place place, boolean sliding, Vec3 anchor, Vec3 axis) {
    this.name = name;
    this.place = place;
    this.sliding = sliding;
    this.anchor = anchor;
    this.axis = axis;
  }

  /** The three hinges of a ball joint. The second, which cannot turn far, is the one about x. */
  public static List<Freedom> ball(String name, Place place, Vec3 anchor) {
    return List.of(
        new Freedom(name + "_y", place, false, anchor, Vec3.Y),
        new Freedom(name + "_x", place, false, anchor, Vec3.X),
        new Freedom(name + "_z", place, false, anchor, Vec3.Z));
  }

  /** Whether nothing limits, springs, slows by a rotor or drives it. */
  public boolean isLoose() {
    return !limits.isFinite() && spring == 0 && armature == 0 && drives.isEmpty();
  }

  /** How the link moves, in its own frame, to reach a position. */
  Pose motion(double position) {
    if (sliding) {
      return Pose.at(axis.times(position));
    }
    var turn = Quat.about(axis, position);
    return new Pose(anchor.minus(turn.rotate(anchor)), turn);
  }

  void transform(Pose change) {
    anchor = change.apply(anchor);
    axis = change.rotation().rotate(axis);
  }

  public String title() {
    return "the joint '" + name + "'";
  }
}
