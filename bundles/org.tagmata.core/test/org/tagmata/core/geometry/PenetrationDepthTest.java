package org.tagmata.core.geometry;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Test;
import org.tagmata.core.body.Form;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Quat;
import org.tagmata.core.math.Vec3;

/** Checks depths of penetration against values from elementary geometry. */
class PenetrationDepthTest {
  private static final Form CUBE = new Form.Box(new Vec3(1, 1, 1));

  @Test
  void aSphereAtAnEdgeSinksByItsRadiusLessItsDistance() {
    var pose = Pose.at(new Vec3(1.3, 1.4, 0));
    assertThat(depthInCube(new Form.Sphere(0.6), pose)).isCloseTo(0.1, within(1e-12));
    assertThat(depthInCube(new Form.Sphere(0.4), pose)).isCloseTo(-0.1, within(1e-12));
  }

  @Test
  void aSphereInsideABoxLeavesByTheNearestFace() {
    assertThat(depthInCube(new Form.Sphere(0.1), Pose.at(new Vec3(0.2, -0.8, 0))))
        .isCloseTo(0.3, within(1e-12));
  }

  @Test
  void aTiltedCapsuleSinksWithItsLowerEnd() {
    // At 30° the lower end of the core is 0.25 below its centre, and so 0.05 above the cube.
    var pose = new Pose(new Vec3(0, 0, 1.3), Quat.about(Vec3.Y, Math.PI / 6));
    assertThat(depthInCube(new Form.Capsule(0.2, 1), pose)).isCloseTo(0.15, within(1e-4));
  }

  @Test
  void aTurnedBoxSinksWithItsEdge() {
    var pose = new Pose(new Vec3(2.3, 0, 0), Quat.about(Vec3.Z, Math.PI / 4));
    assertThat(depthInCube(CUBE, pose)).isCloseTo(Math.sqrt(2) - 1.3, within(1e-12));
  }

  private static double depthInCube(Form form, Pose pose) {
    return PenetrationDepth.between(form, pose, CUBE, Pose.IDENTITY);
  }
}
