package org.tagmata.exchange.internal.robot;

import java.util.Arrays;
import java.util.List;
import org.hipparchus.linear.EigenDecompositionSymmetric;
import org.hipparchus.linear.MatrixUtils;
import org.tagmata.core.body.Inertia;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Quat;
import org.tagmata.core.math.Vec3;

/** A mass in kg with its centre, and its inertia about that centre. */
public record Mass(double kg, Vec3 centre, Inertia inertia) {
  public static final Mass NONE = new Mass(0, Vec3.ZERO, Inertia.ZERO);

  /** The axes of an inertia as a turn, and the moments about them. */
  public record Principal(Quat axes, Vec3 moments) {
    /** Whether a simulation can use it. */
    public boolean isPositive() {
      double least = Math.min(moments.x(), Math.min(moments.y(), moments.z()));
      return least > 1e-18 && least > 1e-5 * moments.length();
    }

    /** Whether matter can have it: no moment exceeds the sum of the other two. */
    public boolean isPhysical() {
      double most = Math.max(moments.x(), Math.max(moments.y(), moments.z()));
      return 2 * most <= moments.x() + moments.y() + moments.z();
    }
  }

  /** A mass that fills some shapes evenly. */
  public static Mass filling(List<Shape> shapes, double kg) {
    var sum = NONE;
    for (var shape : shapes) {
      double volume = shape.form().volume();
      var own = new Mass(volume, Vec3.ZERO, shape.form().unitInertia().times(volume));
      sum = sum.plus(own.placed(shape.pose()));
    }
    return sum.kg == 0 ? NONE : sum.times(kg / sum.kg);
  }

  public Mass plus(Mass other) {
    if (other.kg == 0 || kg == 0) {
      return kg == 0 ? other : this;
    }
    double sum = kg + other.kg;
    var common = centre.plus(other.centre.minus(centre).times(other.kg / sum));
    return new Mass(sum, common, about(common).plus(other.about(common)));
  }

  /** The same at another density. */
  public Mass times(double factor) {
    return new Mass(kg * factor, centre, inertia.times(factor));
  }

  public Mass placed(Pose pose) {
    return new Mass(kg, pose.apply(centre), inertia.rotated(pose.rotation()));
  }

  /** Whether another's centre and inertia differ from these by less than a share. */
  public boolean isLike(Mass other, double share) {
    double size = size(inertia);
    return size(inertia.plus(other.inertia.times(-1))) <= share * size
        && centre.minus(other.centre).length() <= share * Math.sqrt(size / kg);
  }

  public Principal principal() {
    double size = size(inertia);
    if (!(size > 1e-30 && size < 1e100)) {
      return new Principal(Quat.IDENTITY, Vec3.ZERO);
    }
    var i = inertia.times(1 / size);
    if (Math.abs(i.xy()) + Math.abs(i.xz()) + Math.abs(i.yz()) < 1e-9) {
      return new Principal(Quat.IDENTITY, new Vec3(inertia.xx(), inertia.yy(), inertia.zz()));
    }
    double[][] rows = {
      {i.xx(), i.xy(), i.xz()}, {i.xy(), i.yy(), i.yz()}, {i.xz(), i.yz(), i.zz()}
    };
    for (var row : rows) {
      // The decomposition does not converge on entries that underflow.
      Arrays.setAll(row, at -> Math.abs(row[at]) < 1e-14 ? 0 : row[at]);
    }
    var eigen = new EigenDecompositionSymmetric(MatrixUtils.createRealMatrix(rows));
    return new Principal(
        Turns.ofAxes(
            Vec3.of(eigen.getEigenvector(0).toArray(), 0),
            Vec3.of(eigen.getEigenvector(1).toArray(), 0)),
        Vec3.of(eigen.getEigenvalues(), 0).times(size));
  }

  private Inertia about(Vec3 point) {
    return inertia.plus(Inertia.ofPoint(kg, centre.minus(point)));
  }

  private static double size(Inertia i) {
    return new Vec3(i.xx(), i.yy(), i.zz()).length() + new Vec3(i.xy(), i.xz(), i.yz()).length();
  }
}
