package org.tagmata.trial.internal;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.tagmata.compiler.measure.StateExpression;
import org.tagmata.core.search.Structure;
import org.tagmata.trial.internal.brain.BrainPorts;
import org.tagmata.trial.measure.StateReader;

/**
 * Evaluates the expressions that the trials of one {@link LaneGroup} ask for. Creatures of one
 * structure share the kernels of an expression, which run at most once a step, and only in a step
 * in which some trial reads them.
 */
final class ExpressionReaders {
  private final BrainPorts ports;
  private final List<TrialActor> creatures = new ArrayList<>();
  private final List<@Nullable Structure> structures = new ArrayList<>();
  private final Map<ProgramKey, ExpressionKernels> programs = new HashMap<>();
  private long moment;

  private record ProgramKey(StateExpression expression, @Nullable Structure structure) {}

  ExpressionReaders(BrainPorts ports) {
    this.ports = ports;
  }

  /** Adds the creature of the next lane. */
  void addLane(TrialActor creature, @Nullable Structure structure) {
    creatures.add(creature);
    structures.add(structure);
  }

  /** Takes note that the state has changed. */
  void outdate() {
    moment++;
  }

  /** Returns a reader for a lane whose scoring starts now. */
  StateReader reader(StateExpression expression, int lane) {
    var structure = structures.get(lane);
    var kernels =
        programs.computeIfAbsent(
            new ProgramKey(expression, structure),
            key -> {
              var owners =
                  creatures.stream()
                      .filter(each -> Objects.equals(structures.get(each.lane), structure))
                      .toList();
              return new ExpressionKernels(expression.resolve(structure), ports, owners);
            });
    // Quantities that are read lane by lane have left this lane out until now.
    outdate();
    if (kernels.count() == 1) {
      return new SingleNumber(kernels, lane);
    }
    return new StateReader() {
      @Override
      public int count() {
        return kernels.count();
      }

      @Override
      public double get(int index) {
        return kernels.valueAt(moment, index, lane);
      }
    };
  }

  /**
   * The reader of the usual expression, which needs no loop over its numbers in every lane and
   * step.
   */
  private final class SingleNumber implements StateReader {
    private final ExpressionKernels kernels;
    private final int lane;

    SingleNumber(ExpressionKernels kernels, int lane) {
      this.kernels = kernels;
      this.lane = lane;
    }

    @Override
    public int count() {
      return 1;
    }

    @Override
    public double get(int index) {
      return mean();
    }

    @Override
    public boolean holds() {
      return mean() != 0;
    }

    @Override
    public double mean() {
      return kernels.valueAt(moment, 0, lane);
    }
  }
}
