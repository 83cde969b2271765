package org.tagmata.exchange.internal.robot;

import java.util.Arrays;
import java.util.List;
import org.hipparchus.linear.EigenDecompositionSymmetric;
import org.hipparchus.linear.MatrixUtils;
import org.tagmata.core.body.Inertia;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Quat;
import org.tagmata.core.math.Vec3;

/**
 * The mass of a link or a shape, and how it is distributed.
 * @param kg the mass, in kilograms
 * @param centre the centre of mass
 * @param inertia the inertia tensor about the centre of mass
 */
public record Mass(double kg, Vec3 centre, Inertia inertia) {
  public static final Mass NONE = new Mass(0, Vec3.ZERO, Inertia.ZERO);

  /**
   * An inertia tensor in diagonal form.
   * @param axes the rotation that takes x, y and z to the principal axes
   * @param moments the moments of inertia about those axes
   */
  public record Principal(Quat axes, Vec3 moments) {
    /**
     * Returns whether all moments are far enough above 0 for a simulation to use them.
     */
    public boolean isPositive() {
      double least = Math.min(moments.x(), Math.min(moments.y(), moments.z()));
      return least > 1e-18 && least > 1e-5 * moments.length();
    }

    /**
     * Returns whether no moment exceeds the sum of the other two, as holds for any real body.
     */
    public boolean isPhysical() {
      double most = Math.max(moments.x(), Math.max(moments.y(), moments.z()));
      return 2 * most <= moments.x() + moments.y() + moments.z();
    }
  }

  /**
   * Returns the properties of a mass that fills some shapes at uniform density.
   */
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

  /**
   * Returns the properties of the same body with its density multiplied by a factor.
   */
  public Mass times(double factor) {
    return new Mass(kg * factor, centre, inertia.times(factor));
  }

  public Mass placed(Pose pose) {
    return new Mass(kg, pose.apply(centre), inertia.rotated(pose.rotation()));
  }

  /**
   * Returns whether another body's centre and inertia equal these within a relative tolerance.
   */
  public boolean isLike(Mass other, double share) {
    double size = size(inertia);
    return size(inertia.plus(other.inertia.times(-1))) <= share * size
        && centre.minus(other.centre).length() <= share * Math.sqrt(size / kg);
  }

  /**
   * Returns the principal axes and moments, by eigendecomposition of the inertia tensor.
   */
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
      // Hipparchus's decomposition does not converge on entries that underflow.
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
