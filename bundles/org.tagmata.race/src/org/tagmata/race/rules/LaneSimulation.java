package org.tagmata.race.rules;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import org.tagmata.compiler.Phenotype;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.failure.TrialFailure;
import org.tagmata.core.math.Vec3;
import org.tagmata.render.scene.FrameInterpolation;
import org.tagmata.trial.ActuatorController;
import org.tagmata.trial.SteppedTrial;
import org.tagmata.trial.TrialFrame;
import org.tagmata.trial.conditions.TrialConditions;

/**
 * Simulates one creature in its lane, driven by its brain or by keys. Each lane has a physics world
 * of its own. A new simulation has already settled, and stands at the start.
 */
public final class LaneSimulation implements AutoCloseable {
  private final RaceTrack track;
  private final SteppedTrial trial;
  private final @Nullable IntUnaryOperator keySource;
  private final List<Integer> keyMasks = new ArrayList<>();
  private final List<List<Float>> activations = new ArrayList<>();
  private final Vec3 start;
  private final Vec3 forward;
  private final int lastStep;
  private TrialFrame previousFrame;
  private TrialFrame frame;
  private int keys;
  private long hash;
  private @Nullable LaneResult result;

  /**
   * Creates the simulation and lets the creature settle.
   *
   * @param keySource gives the bit mask of the keys that are down in each step, or null to let the
   *     brain drive
   */
  LaneSimulation(
      RaceTrack track,
      Phenotype phenotype,
      TrialConditions conditions,
      @Nullable IntUnaryOperator keySource) {
    this.track = track;
    this.keySource = keySource;
    trial =
        keySource == null
            ? new SteppedTrial(phenotype, conditions)
            : new SteppedTrial(
                phenotype.anatomy(), new KeyController(phenotype.anatomy()), conditions);
    frame = trial.frame();
    while (!frame.scored() && !trial.isOver()) {
      trial.step();
      frame = trial.frame();
    }
    if (trial.isOver()) {
      try (trial) {
        throw new TrialFailure(String.valueOf(trial.finish().failure()));
      }
    }
    previousFrame = frame;
    start = frame.centre();
    forward = track.rotation().rotate(Vec3.X);
    lastStep = (int) Math.ceil(track.limit() / conditions.step());
  }

  /**
   * Makes one physics step. After the run has ended the creature goes on moving for the display,
   * but nothing more is recorded.
   */
  public void step() {
    double previousDistance = distance();
    keys = keySource == null || result != null ? 0 : keySource.applyAsInt(keyMasks.size());
    trial.step();
    previousFrame = frame;
    frame = trial.isOver() ? frame : trial.frame();
    if (result != null) {
      return;
    }
    keyMasks.add(keys);
    activations.add(frame.activations());
    for (int axis = 0; axis < 3; axis++) {
      hash =
          Long.rotateLeft(
              (hash ^ Double.doubleToLongBits(frame.centre().get(axis) + 0.0))
                  * 0x9e3779b97f4a7c15L,
              29);
    }
    if (trial.isOver()) {
      endUnfinished(LaneResult.Outcome.BROKE);
    } else if (distance() >= track.distance()) {
      double overshootFraction = (distance() - track.distance()) / (distance() - previousDistance);
      end(
          LaneResult.Outcome.FINISHED,
          track.distance(),
          (keyMasks.size() - overshootFraction) * track.physics().step());
    } else if (keyMasks.size() >= lastStep) {
      endUnfinished(LaneResult.Outcome.TIME_UP);
    }
  }

  /** Steps until the run has ended, and returns its result. */
  public LaneResult runToEnd() {
    while (result == null) {
      step();
    }
    return result;
  }

  /** Ends the run where the creature is, unless it has ended already. */
  void giveUp() {
    if (result == null) {
      endUnfinished(LaneResult.Outcome.GAVE_UP);
    }
  }

  /** Returns how the run ended, or nothing while it lasts. */
  public Optional<LaneResult> result() {
    return Optional.ofNullable(result);
  }

  /** Returns whether the brain drives the creature, rather than keys. */
  public boolean isBrain() {
    return keySource == null;
  }

  /** Returns the number of steps that the run has taken, not counting those after its end. */
  public int steps() {
    return keyMasks.size();
  }

  /** Returns how far the centre of mass is past the start line, in metres. */
  public double distance() {
    return frame.centre().minus(start).dot(forward);
  }

  /** Returns where the centre of mass was at the start. */
  public Vec3 start() {
    return start;
  }

  /** Returns the creature's state after the last step. */
  public TrialFrame frame() {
    return frame;
  }

  /** Returns the frame interpolated at a fraction of the way through the last step. */
  public TrialFrame frame(double fraction) {
    return previousFrame == frame
        ? frame
        : FrameInterpolation.between(
            previousFrame,
            frame,
            previousFrame.time() + fraction * (frame.time() - previousFrame.time()));
  }

  /** Returns the bit mask of the keys that were down in the last step. */
  public int keys() {
    return keys;
  }

  /** Returns the key presses of the run so far. */
  public List<KeyPress> presses() {
    return KeyPress.fromMasks(keyMasks);
  }

  /** Returns what the actuators did from the start to the end of the run. */
  Spectrogram spectrogram() {
    return Spectrogram.of(trial.view().anatomy(), track.physics().step(), activations);
  }

  @Override
  public void close() {
    trial.close();
  }

  private void endUnfinished(LaneResult.Outcome outcome) {
    end(outcome, distance(), track.limit());
  }

  private void end(LaneResult.Outcome outcome, double distance, double time) {
    result =
        new LaneResult(outcome, keyMasks.size(), distance, time, HexFormat.of().toHexDigits(hash));
  }

  /** Switches each actuator fully on while its key is down, and off otherwise. */
  private final class KeyController implements ActuatorController {
    private final Anatomy anatomy;

    KeyController(Anatomy anatomy) {
      this.anatomy = anatomy;
    }

    @Override
    public boolean drives(int actuator) {
      return true;
    }

    @Override
    public void control(double time, double[] levels) {
      for (int i = 0; i < levels.length; i++) {
        levels[i] =
            (keys >> track.keys().get(i) & 1) == 0 ? anatomy.actuators().get(i).kind().off() : 1;
      }
    }
  }
}
