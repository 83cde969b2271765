package org.tagmata.physics.lanes.internal.soft;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.function.ObjIntConsumer;
import java.util.stream.Stream;
import org.tagmata.kernel.Formula;
import org.tagmata.kernel.FormulaTrace;
import org.tagmata.kernel.KernelCall;
import org.tagmata.kernel.LaneContext;
import org.tagmata.kernel.LaneLayout;
import org.tagmata.kernel.LaneLayout.ScalarField;
import org.tagmata.kernel.LaneTable;
import org.tagmata.kernel.Num;

/**
 * The damped springs along the edges of a soft muscle's mesh. An edge is a force and not a
 * constraint, so a steady pull does not depend on the substep. It acts along itself, so it
 * conserves linear and angular momentum.
 *
 * <p>One edge is too little work for a call, so a kernel takes a star of edges that meet at a
 * particle. Larger stars are no faster, and take longer to compile.
 */
final class MeshEdges {
  /** The sizes of stars that have kernels, from the greatest down. Any other is cut into these. */
  private static final List<Integer> SIZES = List.of(2, 1);

  private static final LaneLayout STAR = new LaneLayout();
  private static final List<ScalarField> REST_LENGTHS = fields();
  private static final List<ScalarField> STIFFNESSES = fields();

  private static final List<Formula> PULL = bySize("PullEdges", MeshEdges::pull);
  private static final List<Formula> STRAIN = bySize("EdgeEnergy", MeshEdges::addEnergy);

  /** The calls that give the particles the impulses of a substep. */
  final KernelCall[] pullCalls;

  /** The calls that sum {@link MeshFields#STRAIN_ENERGY}. */
  final List<KernelCall> energyCalls = new ArrayList<>();

  MeshEdges(LaneContext lanes, MeshTables mesh) {
    var model = mesh.model(0);
    var stars = new TreeMap<Integer, List<Integer>>();
    for (int i = 0; i < model.edges().size(); i++) {
      stars.computeIfAbsent(model.edges().get(i).second(), hub -> new ArrayList<>()).add(i);
    }
    var pulls = new ArrayList<KernelCall>();
    stars.forEach(
        (hub, edges) -> {
          int from = 0;
          for (int kind = 0; kind < SIZES.size(); kind++) {
            for (int size = SIZES.get(kind); from + size <= edges.size(); from += size) {
              var operands = operands(lanes, mesh, hub, edges.subList(from, from + size));
              pulls.add(lanes.call(PULL.get(kind), operands));
              energyCalls.add(lanes.call(STRAIN.get(kind), operands));
            }
          }
        });
    pullCalls = pulls.toArray(KernelCall[]::new);
  }

  /** Returns the table of a star's constants, the mesh, the hub and then each edge's other end. */
  private static LaneTable[] operands(
      LaneContext lanes, MeshTables mesh, int hub, List<Integer> edges) {
    var star = lanes.table(STAR);
    var operands = new ArrayList<>(List.of(star, mesh.table, mesh.particles.get(hub)));
    for (int i = 0; i < edges.size(); i++) {
      for (int lane = 0; lane < lanes.width(); lane++) {
        var edge = mesh.model(lane).edges().get(edges.get(i));
        star.set(REST_LENGTHS.get(i), lane, edge.restLength());
        star.set(STIFFNESSES.get(i), lane, edge.stiffness());
      }
      operands.add(mesh.particles.get(mesh.model(0).edges().get(edges.get(i)).first()));
    }
    return operands.toArray(LaneTable[]::new);
  }

  private static List<ScalarField> fields() {
    return Stream.generate(STAR::number).limit(SIZES.get(0)).toList();
  }

  private static List<Formula> bySize(String name, ObjIntConsumer<FormulaTrace> body) {
    return SIZES.stream()
        .map(size -> new Formula(name + size + "x", trace -> body.accept(trace, size)))
        .toList();
  }

  private static void pull(FormulaTrace trace, int size) {
    var star = trace.next();
    var mesh = trace.next();
    var hub = trace.next();
    var sum = hub.get(ParticleFields.IMPULSE);
    for (int i = 0; i < size; i++) {
      var end = trace.next();
      var span = hub.get(ParticleFields.POSITION).minus(end.get(ParticleFields.POSITION));
      var square = span.square().plus(1e-20);
      var rate = span.dot(hub.get(ParticleFields.VELOCITY).minus(end.get(ParticleFields.VELOCITY)));
      var stretch = square.minus(star.get(REST_LENGTHS.get(i)).times(square.sqrt()));
      var elastic = mesh.get(MeshFields.ELASTIC_FACTOR).times(star.get(STIFFNESSES.get(i)));
      var viscous = mesh.get(MeshFields.VISCOUS_FACTOR).times(rate);
      var impulse = span.times(viscous.plus(elastic.times(stretch)).over(square));
      end.add(ParticleFields.IMPULSE, impulse);
      sum = sum.minus(impulse);
    }
    hub.set(ParticleFields.IMPULSE, sum);
  }

  private static void addEnergy(FormulaTrace trace, int size) {
    var star = trace.next();
    var mesh = trace.next();
    var hub = trace.next().get(ParticleFields.POSITION);
    var twiceEnergy = Num.ZERO;
    for (int i = 0; i < size; i++) {
      var length = trace.next().get(ParticleFields.POSITION).minus(hub).length();
      twiceEnergy =
          twiceEnergy.plus(
              star.get(STIFFNESSES.get(i))
                  .times(length.minus(star.get(REST_LENGTHS.get(i))).square()));
    }
    mesh.add(MeshFields.STRAIN_ENERGY, twiceEnergy.times(0.5));
  }
}
