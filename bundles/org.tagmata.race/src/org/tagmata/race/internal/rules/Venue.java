package org.tagmata.race.internal.rules;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.engine.Landscape;
import org.tagmata.core.internal.check.Failure;
import org.tagmata.core.internal.trial.Conditions;
import org.tagmata.core.internal.trial.Phenotype;
import org.tagmata.core.internal.trial.Reference;
import org.tagmata.core.math.Interval;
import org.tagmata.core.math.Quat;
import org.tagmata.core.math.Vec3;
import org.tagmata.core.search.Genotype;
import org.tagmata.dsl.internal.print.Printer;
import org.tagmata.dsl.internal.read.Scripts;

/**
 * A track that is ready to be raced on: its creature is grown, and its brain's run has been timed. The methods throw a {@link Failure} if the creature cannot be grown or simulated.
 */
public final class Venue {
  /**
   * The range of a lane's half width, in body radii.
   */
  private static final Interval CLEARANCE = new Interval(1.3, 2.2);

  private final Track track;
  private final Phenotype phenotype;
  private final Conditions conditions;
  private final Finish brainFinish;
  private final Spectrogram brainSpectrogram;

  private Venue(Track track, Phenotype phenotype) {
    this.track = track;
    this.phenotype = phenotype;
    var walls = phenotype.anatomy().planar() ? List.<Landscape.Obstacle>of() : track.walls();
    conditions = track.physics().conditions(walls, track.fair());
    try (var brain = brain()) {
      brainFinish = brain.run();
      brainSpectrogram = brain.spectrogram();
    }
  }

  /**
   * Prepares an existing track, such as that of a saved attempt.
   */
  public static Venue of(Track track) {
    var phenotype = grow(track.creature());
    if (phenotype.anatomy().actuators().size() != track.keys().size()) {
      throw new Failure("the keys do not fit the creature's actuators");
    }
    return new Venue(track, phenotype);
  }

  /**
   * Designs a new track for a creature. The lane points the way that the brain goes when there are no walls, and the time limit is twice the brain's time in that lane.
   * @param origin the conditions that the creature evolved in
   * @param maxKeys the most keys that a player is to use
   */
  public static Venue lay(
      String name, Genotype genotype, Conditions origin, double distance, int keys, boolean fair) {
    var text = Printer.file(genotype.toCreature(), "");
    var phenotype = grow(text);
    var anatomy = phenotype.anatomy();
    if (anatomy.actuators().isEmpty()) {
      throw new Failure("it has no muscle, motor or servo for a key to work");
    }
    // A saved attempt replays only on an engine whose results never change, so the track uses the
    // engine's reference if it has one.
    var physics = Physics.of(Reference.conditions(genotype, origin).orElse(origin));
    var unsorted = Collections.nCopies(anatomy.actuators().size(), 0);
    var open =
        new Track(name, text, physics, distance, fair, 0, 1, unsorted, Track.patience(distance));
    var path = new ArrayList<Vec3>();
    try (var free = new Runner(open, phenotype, physics.conditions(List.of(), fair), null)) {
      path.add(free.start());
      while (free.finish().isEmpty()
          && free.frame().centre().minus(free.start()).groundLength() < distance) {
        free.step();
        path.add(free.frame().centre());
      }
    }
    double heading = heading(path, anatomy);
    /**
     * Returns the width of a lane that leaves room for the body and for the brain's swerving, in metres.
     */
    double width = width(path, heading, anatomy);
    var timed =
        new Venue(
            new Track(
                name,
                text,
                physics,
                distance,
                fair,
                heading,
                width,
                unsorted,
                Track.patience(distance)),
            phenotype);
    double limit = 2 * Math.min(timed.brainFinish.time(), Track.patience(distance));
    var groups = Grouping.of(timed.brainSpectrogram, Math.min(keys, KeyMap.SIZE));
    return new Venue(
        new Track(name, text, physics, distance, fair, heading, width, groups, limit), phenotype);
  }

  public Track track() {
    return track;
  }

  public Genotype genotype() {
    return phenotype.genotype();
  }

  /**
   * Returns the conditions of the trial in one lane.
   */
  public Conditions conditions() {
    return conditions;
  }

  /**
   * Returns the result of the brain's run, which is the same every time.
   */
  public Finish brainFinish() {
    return brainFinish;
  }

  public Spectrogram brainSpectrogram() {
    return brainSpectrogram;
  }

  public Anatomy anatomy() {
    return phenotype.anatomy();
  }

  /**
   * Starts a simulation in which the brain drives the creature.
   */
  public Runner brain() {
    return new Runner(track, phenotype, conditions, null);
  }

  /**
   * Starts a simulation in which keys drive the creature.
   * @param keys gives the bit mask of the keys that are down in each step
   */
  public Runner runner(IntUnaryOperator keys) {
    return new Runner(track, phenotype, conditions, keys);
  }

  /**
   * Simulates an attempt again. Returns its spectrogram if the result equals the recorded one, and else nothing.
   */
  public Optional<Spectrogram> replay(Attempt attempt) {
    try (var ghost = runner(Press.script(attempt.presses()))) {
      while (ghost.finish().isEmpty() && ghost.steps() < attempt.finish().steps()) {
        ghost.step();
      }
      ghost.giveUp();
      return ghost.finish().filter(attempt.finish()::equals).map(same -> ghost.spectrogram());
    }
  }

  /**
   * Returns the radius of the upright cylinder around a body at rest, in metres.
   */
  public static double radius(Anatomy anatomy) {
    double most = 0;
    for (var solid : anatomy.solids()) {
      var pose = anatomy.restPose(solid);
      for (int turn = 0; turn < 16; turn++) {
        var outward = Quat.about(Vec3.Z, turn * Math.PI / 8).rotate(Vec3.X);
        most =
            Math.max(
                most,
                pose.position().dot(outward)
                    + solid.form().reach(pose.rotation().inverse().rotate(outward)));
      }
    }
    return most;
  }

  private static Phenotype grow(String text) {
    var loaded = Scripts.onDisk().creature(Path.of("racer.creature"), text);
    var genotype = loaded.value();
    if (genotype == null) {
      throw new Failure(
          "its script does not load; is a plug-in missing? "
              + loaded.diagnostics().get(0).message());
    }
    return Phenotype.of(genotype);
  }

  /**
   * Returns the direction of the farthest point of the brain's path, or 0 if the brain gets nowhere.
   */
  private static double heading(List<Vec3> path, Anatomy anatomy) {
    var start = path.get(0);
    var way =
        path.stream()
            .map(point -> point.minus(start))
            .max(Comparator.comparingDouble(Vec3::groundLength))
            .orElseThrow();
    if (way.groundLength() < radius(anatomy) / 2) {
      return 0;
    }
    return anatomy.planar() ? (way.x() < 0 ? Math.PI : 0) : StrictMath.atan2(way.y(), way.x());
  }

  private static double width(List<Vec3> path, double heading, Anatomy anatomy) {
    var across = Quat.about(Vec3.Z, heading).rotate(Vec3.Y);
    double swerve =
        path.stream().mapToDouble(point -> Math.abs(point.dot(across))).max().orElseThrow();
    double radius = radius(anatomy);
    return 2 * radius * (anatomy.planar() ? 0.6 : CLEARANCE.clamp(1.1 + swerve / radius));
  }
}
