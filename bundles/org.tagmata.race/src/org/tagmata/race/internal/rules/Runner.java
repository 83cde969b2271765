package org.tagmata.race.internal.rules;

import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.internal.brain.Controller;
import org.tagmata.core.internal.check.Failure;
import org.tagmata.core.internal.trial.Conditions;
import org.tagmata.core.internal.trial.Frame;
import org.tagmata.core.internal.trial.Phenotype;
import org.tagmata.core.internal.trial.Trial;
import org.tagmata.core.math.Vec3;
import org.tagmata.render.internal.scene.Clip;

/**
 * Simulates one creature in its lane, driven by its brain or by keys. Each lane has a physics world of its own. A new simulation has already settled, and stands at the start.
 */
public final class Runner implements AutoCloseable {
  private final Track track;
  private final Trial trial;
  private final @Nullable IntUnaryOperator script;
  private final List<Integer> pressed = new ArrayList<>();
  private final List<List<Float>> activations = new ArrayList<>();
  private final Vec3 start;
  private final Vec3 forward;
  private final int lastStep;
  private Frame before;
  private Frame frame;
  private int keys;
  private long hash;
  private @Nullable Finish finish;

  /**
   * Creates the simulation and lets the creature settle.
   * @param keySource gives the bit mask of the keys that are down in each step, or null to let the brain drive
   */
  Runner(
      Track track, Phenotype phenotype, Conditions conditions, @Nullable IntUnaryOperator script) {
    this.track = track;
    this.script = script;
    trial =
        script == null
            ? new Trial(phenotype, conditions)
            : new Trial(phenotype.anatomy(), new Keys(phenotype.anatomy()), conditions);
    frame = trial.frame();
    while (!frame.scored() && !trial.isOver()) {
      trial.step();
      frame = trial.frame();
    }
    if (trial.isOver()) {
      try (trial) {
        throw new Failure(String.valueOf(trial.finish().failure()));
      }
    }
    before = frame;
    start = frame.centre();
    forward = track.turn().rotate(Vec3.X);
    lastStep = (int) Math.ceil(track.limit() / conditions.step());
  }

  /**
   * Makes one physics step. After the run has ended the creature goes on moving for the display, but nothing more is recorded.
   */
  public void step() {
    double behind = distance();
    keys = script == null || finish != null ? 0 : script.applyAsInt(pressed.size());
    trial.step();
    before = frame;
    frame = trial.isOver() ? frame : trial.frame();
    if (finish != null) {
      return;
    }
    pressed.add(keys);
    activations.add(frame.activations());
    for (int axis = 0; axis < 3; axis++) {
      hash =
          Long.rotateLeft(
              (hash ^ Double.doubleToLongBits(frame.centre().get(axis) + 0.0))
                  * 0x9e3779b97f4a7c15L,
              29);
    }
    if (trial.isOver()) {
      stop(Finish.Outcome.BROKE);
    } else if (distance() >= track.distance()) {
      double early = (distance() - track.distance()) / (distance() - behind);
      end(
          Finish.Outcome.FINISHED,
          track.distance(),
          (pressed.size() - early) * track.physics().step());
    } else if (pressed.size() >= lastStep) {
      stop(Finish.Outcome.TIME_UP);
    }
  }

  /**
   * Steps until the run has ended, and returns its result.
   */
  public Finish run() {
    while (finish == null) {
      step();
    }
    return finish;
  }

  /**
   * Ends the run where the creature is, unless it has ended already.
   */
  public void giveUp() {
    if (finish == null) {
      stop(Finish.Outcome.GAVE_UP);
    }
  }

  public Optional<Finish> finish() {
    return Optional.ofNullable(finish);
  }

  public boolean isBrain() {
    return script == null;
  }

  /**
   * Returns the number of steps that the run has taken, not counting those after its end.
   */
  public int steps() {
    return pressed.size();
  }

  /**
   * Returns how far the centre of mass is past the start line, in metres.
   */
  public double distance() {
    return frame.centre().minus(start).dot(forward);
  }

  /**
   * Returns where the centre of mass was at the start.
   */
  public Vec3 start() {
    return start;
  }

  public Frame frame() {
    return frame;
  }

  /**
   * Returns the frame interpolated at a fraction of the way through the last step.
   */
  public Frame frame(double share) {
    return before == frame
        ? frame
        : Clip.between(before, frame, before.time() + share * (frame.time() - before.time()));
  }

  /**
   * Returns the bit mask of the keys that were down in the last step.
   */
  public int keys() {
    return keys;
  }

  public List<Press> presses() {
    return Press.in(pressed);
  }

  /**
   * Returns what the actuators did from the start to the end of the run.
   */
  public Spectrogram spectrogram() {
    return Spectrogram.of(trial.view().anatomy(), track.physics().step(), activations);
  }

  @Override
  public void close() {
    trial.close();
  }

  private void stop(Finish.Outcome outcome) {
    end(outcome, distance(), track.limit());
  }

  private void end(Finish.Outcome outcome, double distance, double time) {
    finish = new Finish(outcome, pressed.size(), distance, time, HexFormat.of().toHexDigits(hash));
  }

  /**
   * Switches each actuator fully on while its key is down, and off otherwise.
   */
  private final class Keys implements Controller {
    private final Anatomy anatomy;

    Keys(Anatomy anatomy) {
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
