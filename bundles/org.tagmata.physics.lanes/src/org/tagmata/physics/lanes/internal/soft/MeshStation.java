package org.tagmata.physics.lanes.internal.soft;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.tagmata.kernel.Formula;
import org.tagmata.kernel.FormulaTrace;
import org.tagmata.kernel.KernelCall;
import org.tagmata.kernel.LaneContext;
import org.tagmata.kernel.LaneLayout;
import org.tagmata.kernel.LaneLayout.ScalarField;
import org.tagmata.kernel.LaneLayout.SpatialField;
import org.tagmata.kernel.LaneLayout.VectorField;
import org.tagmata.kernel.LaneTable;
import org.tagmata.kernel.Num;
import org.tagmata.kernel.TableOperand;
import org.tagmata.kernel.Vec;

/**
 * A cross-section of a soft muscle's mesh: a ring of particles with its centre, or a tip. A tip
 * moves with its bone whatever acts on it, and hands all impulses on to that bone.
 *
 * @param particles the centre, and then the corners
 */
record MeshStation(LaneTable table, List<LaneTable> particles) {
  static final LaneLayout LAYOUT = new LaneLayout(SliceVolumes.LAYOUT);

  /** The inverse mass of each particle, and of the whole ring. Both are 0 for a tip. */
  static final ScalarField INVERSE_PARTICLE_MASS = LAYOUT.number();

  static final ScalarField INVERSE_MASS = LAYOUT.number();
  static final ScalarField INSERTION_WEIGHT = LAYOUT.number();
  static final ScalarField CORE_RADIUS = LAYOUT.number();

  /** The means of the particles' positions and velocities. */
  static final VectorField MIDDLE = LAYOUT.vector();

  static final VectorField MEAN_VELOCITY = LAYOUT.vector();

  /** The distance, in metres, of the farthest particle from the station's middle. */
  static final ScalarField SPREAD = LAYOUT.number();

  /** The impulse on the station's core in this substep, which its particles have yet to share. */
  static final VectorField CORE_IMPULSE = LAYOUT.vector();

  /** The direction in which a solid supports the station's core in this substep, or 0. */
  static final VectorField SUPPORT = LAYOUT.vector();

  /**
   * For a tip, the point of its body that it is attached to, relative to that body's centre of
   * mass.
   */
  static final VectorField ATTACHMENT = LAYOUT.vector();

  /**
   * For a tip, the impulse that it has yet to pass to its bone, with the moment about the frame's
   * origin.
   */
  static final SpatialField REACTION = LAYOUT.spatial();

  /** A station as a formula sees it. */
  record StationOperands(TableOperand station, List<TableOperand> particles) {
    boolean isTip() {
      return particles.size() == 1;
    }

    int sides() {
      return particles.size() - 1;
    }

    TableOperand centre() {
      return particles.get(0);
    }

    /** Returns a corner by an index that wraps around the ring. */
    TableOperand corner(int side) {
      return particles.get(1 + Math.floorMod(side, sides()));
    }

    Vec position(int side) {
      return corner(side).get(ParticleFields.POSITION);
    }

    Num sum(Function<TableOperand, Num> term) {
      return particles.stream().map(term).reduce(Num.ZERO, Num::plus);
    }

    Vec mean(VectorField field) {
      return Vec.of(i -> sum(each -> each.get(field.get(i)))).times(1.0 / particles.size());
    }
  }

  /** A formula whose first operands are a station and its particles, for any number of those. */
  static final class StationFormula {
    private final String name;
    private final BiConsumer<StationOperands, FormulaTrace> body;
    private final Map<Integer, Formula> bySize = new ConcurrentHashMap<>();

    StationFormula(String name, BiConsumer<StationOperands, FormulaTrace> body) {
      this.name = name;
      this.body = body;
    }

    /** Binds the formula to a station, and to the tables that it takes after that. */
    KernelCall bind(LaneContext lanes, MeshStation station, LaneTable... others) {
      var operands = new ArrayList<>(List.of(station.table));
      operands.addAll(station.particles);
      operands.addAll(List.of(others));
      var formula = bySize.computeIfAbsent(station.particles.size(), this::formula);
      return lanes.call(formula, operands.toArray(LaneTable[]::new));
    }

    private Formula formula(int size) {
      return new Formula(
          name + size + "x",
          trace -> {
            var station = trace.next();
            var particles = Stream.generate(trace::next).limit(size).toList();
            body.accept(new StationOperands(station, particles), trace);
          });
    }
  }

  boolean isTip() {
    return particles.size() == 1;
  }

  LaneTable centre() {
    return particles.get(0);
  }
}
