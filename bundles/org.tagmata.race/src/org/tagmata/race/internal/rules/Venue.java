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
 * A track with its creature grown and its brain timed, ready to be run. Its methods throw a {@link
 * Failure} if it cannot be.
 */
public final class Venue {
  /** In body radii, each way from the middle of a lane. */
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

  /** Grows a track's creature. */
  public static Venue of(Track track) {
    var phenotype = grow(track.creature());
    if (phenotype.anatomy().actuators().size() != track.keys().size()) {
      throw new Failure("the keys do not fit the creature's actuators");
    }
    return new Venue(track, phenotype);
  }

  /**
   * Lays a lane the way that the brain goes when nothing holds it, times the brain in that lane,
   * and sets the limit to twice its time.
   *
   * @param origin the world that the creature is used to
   * @param keys the most that a player is to use
   */
  public static Venue lay(
      String name, Genotype genotype, Conditions origin, double distance, int keys, boolean fair) {
    var text = Printer.file(genotype.toCreature(), "");
    var phenotype = grow(text);
    var anatomy = phenotype.anatomy();
    if (anatomy.actuators().isEmpty()) {
      throw new Failure("it has no muscle, motor or servo for a key to work");
    }
    // A record replays only on an engine whose results never change, which a stand-in's may.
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

  /** Those of one lane. */
  public Conditions conditions() {
    return conditions;
  }

  /** How the brain's run ends, each time. */
  public Finish brainFinish() {
    return brainFinish;
  }

  public Spectrogram brainSpectrogram() {
    return brainSpectrogram;
  }

  public Anatomy anatomy() {
    return phenotype.anatomy();
  }

  /** The creature, driven by its brain. */
  public Runner brain() {
    return new Runner(track, phenotype, conditions, null);
  }

  /** The creature, driven by whatever gives the keys of each step. */
  public Runner runner(IntUnaryOperator keys) {
    return new Runner(track, phenotype, conditions, keys);
  }

  /** Simulates an attempt again, and gives its spectrogram if it ends as was recorded. */
  public Optional<Spectrogram> replay(Attempt attempt) {
    try (var ghost = runner(Press.script(attempt.presses()))) {
      while (ghost.finish().isEmpty() && ghost.steps() < attempt.finish().steps()) {
        ghost.step();
      }
      ghost.giveUp();
      return ghost.finish().filter(attempt.finish()::equals).map(same -> ghost.spectrogram());
    }
  }

  /** Of the upright cylinder around the body at rest, in metres. */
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

  /** Towards the farthest point of the path; straight ahead if the brain gets nowhere. */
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
