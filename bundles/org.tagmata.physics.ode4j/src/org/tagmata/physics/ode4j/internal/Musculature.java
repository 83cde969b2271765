package org.tagmata.physics.ode4j.internal;

import static org.tagmata.core.internal.physics.SoftConstants.FITTING;
import static org.tagmata.core.internal.physics.SoftConstants.GROUND_SIZE;
import static org.tagmata.core.internal.physics.SoftConstants.STILL;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.ode4j.ode.DWorld;
import org.tagmata.core.body.Form;
import org.tagmata.core.engine.Landscape;
import org.tagmata.core.internal.physics.BallastSize;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Quat;
import org.tagmata.core.math.Vec3;

/**
 * All the soft muscles of one world, with the solids that they can touch. In each step the muscles move first, and their impulses then act on the rigid bodies as forces.
 */
final class Musculature {
  private final List<SoftMuscle> muscles = new ArrayList<>();
  private final List<Bone> bones = new ArrayList<>();

  /**
   * For each muscle, the solids of the creatures that it collides with.
   */
  private final List<List<Bone>> partners = new ArrayList<>();

  /**
   * For each muscle, a sphere that contains it however it moves.
   */
  private final List<Hull> ranges = new ArrayList<>();

  private final List<Ballast> ballasts = new ArrayList<>();
  private final Landscape landscape;
  private final double step;
  private final Bone ground;
  private final Obstacles obstacles;
  private final @Nullable Bone[] fixtures;
  private final List<Bone> near = new ArrayList<>();
  private final boolean[] fitted;

  Musculature(DWorld world, Landscape landscape, List<Figure> figures, double step) {
    this.landscape = landscape;
    this.step = step;
    for (var figure : figures) {
      for (var solid : figure.anatomy.solids()) {
        bones.add(new Bone(solid.form(), figure.links.get(solid.body()), solid.pose(), 0));
      }
    }
    int first = 0;
    for (var figure : figures) {
      var own = bones.subList(first, first + figure.anatomy.solids().size());
      first += own.size();
      for (int i = 0; i < figure.anatomy.muscles().size(); i++) {
        var muscle = figure.anatomy.muscles().get(i);
        var tissue = muscle.tissue();
        if (tissue != null) {
          muscles.add(new SoftMuscle(world, figure, i, own));
          var met = new ArrayList<>(bones);
          tissue.pierced().forEach(solid -> met.remove(own.get(solid)));
          partners.add(met);
          ranges.add(new Hull(new Form.Sphere(2 * muscle.length())));
        }
      }
    }
    ground = fixture(new Vec3(GROUND_SIZE, GROUND_SIZE, 1), Pose.at(new Vec3(0, 0, -1)));
    obstacles = new Obstacles(landscape.obstacles(), muscles.size());
    fixtures = new Bone[landscape.obstacles().size()];
    fitted = new boolean[muscles.size()];
    for (int i = 0; i * step < FITTING; i++) {
      stepFrozen();
    }
    var sizes = new LinkedHashMap<Link, BallastSize>();
    // A world must start without momentum, so the motion left from fitting is discarded.
    for (var muscle : muscles) {
      Arrays.stream(muscle.lattice.stations).forEach(station -> station.set(Vec3.ZERO));
      muscle.burden(sizes);
    }
    sizes.forEach((link, size) -> ballasts.add(new Ballast(world, link, size, step)));
    report();
  }

  /**
   * Moves the muscles through the coming step, and applies their forces to the skeletons.
   */
  void prepare() {
    Arrays.fill(fitted, false);
    for (var bone : bones) {
      bone.foresee(step);
    }
    for (int i = 0; i < muscles.size(); i++) {
      advance(i, false);
      muscles.get(i).constrain();
    }
    for (var bone : bones) {
      bone.deliver(step);
    }
    ballasts.forEach(Ballast::prepare);
  }

  /**
   * Moves only the muscles, while the skeletons are held. A muscle that has become still is skipped.
   */
  void stepFrozen() {
    for (int i = 0; i < muscles.size(); i++) {
      if (!fitted[i]) {
        advance(i, true);
        fitted[i] = muscles.get(i).lattice.fastest() < STILL;
        muscles.get(i).report();
      }
    }
    bones.forEach(Bone::forget);
  }

  void report() {
    muscles.forEach(SoftMuscle::report);
  }

  /**
   * Returns the speed of the fastest particle of any muscle.
   */
  double fastest() {
    double most = 0;
    for (var muscle : muscles) {
      most = Math.max(most, muscle.lattice.fastest());
    }
    return most;
  }

  private void advance(int index, boolean frozen) {
    var muscle = muscles.get(index);
    var middle = muscle.middle();
    double reach = muscle.reach();
    near.clear();
    for (var bone : partners.get(index)) {
      addIfNear(bone, middle, reach);
    }
    if (landscape.ground() && middle.z() < reach) {
      near.add(ground);
    }
    if (fixtures.length > 0) {
      ranges.get(index).moveTo(new Pose(middle, Quat.IDENTITY));
      for (int i : obstacles.near(index, ranges.get(index))) {
        var bone = fixtures[i];
        if (bone == null) {
          bone = fixture(landscape.obstacles().get(i).half(), landscape.obstacles().get(i).pose());
          fixtures[i] = bone;
        }
        addIfNear(bone, middle, reach);
      }
    }
    muscle.advance(near, landscape.gravity(), frozen);
  }

  private void addIfNear(Bone bone, Vec3 middle, double reach) {
    if (bone.end.position().minus(middle).length() < bone.reach + reach) {
      near.add(bone);
    }
  }

  private Bone fixture(Vec3 half, Pose pose) {
    return new Bone(new Form.Box(half), null, pose, Math.sqrt(landscape.friction()));
  }
}
