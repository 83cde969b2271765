package org.tagmata.physics.lanes.internal.soft;

import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;
import java.util.function.ObjIntConsumer;
import java.util.stream.Stream;
import org.tagmata.core.internal.kernel.Call;
import org.tagmata.core.internal.kernel.Formula;
import org.tagmata.core.internal.kernel.Lanes;
import org.tagmata.core.internal.kernel.Layout;
import org.tagmata.core.internal.kernel.Layout.Field;
import org.tagmata.core.internal.kernel.Num;
import org.tagmata.core.internal.kernel.Table;
import org.tagmata.core.internal.kernel.Trace;

/**
 * The damped springs along the edges of a soft muscle's mesh. An edge is a force and not a constraint, so a steady pull does not depend on the substep. It acts along itself, so it conserves linear and angular momentum.
 * <p>One edge is too little work for a call, so a kernel takes a star of edges that meet at a particle. Larger stars are no faster, and take longer to compile.
 */
final class Edges {
  /** The sizes of stars that have kernels, from the greatest down. Any other is cut into these. */
  private static final List<Integer> SIZES = List.of(2, 1);

  private static final Layout STAR = new Layout();
  private static final List<Field> RESTS = fields();
  private static final List<Field> STIFFNESSES = fields();

  private static final List<Formula> PULL = bySize("PullEdges", Edges::pull);
  private static final List<Formula> STRAIN = bySize("EdgeEnergy", Edges::addEnergy);

  /** The calls that give the particles the impulses of a substep. */
  final Call[] pulling;

  /** The calls that sum {@link MeshFields#STRAIN_ENERGY}. */
  final List<Call> summingEnergy = new ArrayList<>();

  Edges(Lanes lanes, Mesh mesh) {
    var model = mesh.model(0);
    var stars = new TreeMap<Integer, List<Integer>>();
    for (int i = 0; i < model.edges().size(); i++) {
      stars.computeIfAbsent(model.edges().get(i).second(), hub -> new ArrayList<>()).add(i);
    }
    var pulls = new ArrayList<Call>();
    stars.forEach(
        (hub, edges) -> {
          int from = 0;
          for (int kind = 0; kind < SIZES.size(); kind++) {
            for (int size = SIZES.get(kind); from + size <= edges.size(); from += size) {
              var operands = operands(lanes, mesh, hub, edges.subList(from, from + size));
              pulls.add(lanes.call(PULL.get(kind), operands));
              summingEnergy.add(lanes.call(STRAIN.get(kind), operands));
            }
          }
        });
    pulling = pulls.toArray(Call[]::new);
  }

  /** Returns the table of a star's constants, the mesh, the hub and then each edge's other end. */
  private static Table[] operands(Lanes lanes, Mesh mesh, int hub, List<Integer> edges) {
    var star = lanes.table(STAR);
    var operands = new ArrayList<>(List.of(star, mesh.table, mesh.particles.get(hub)));
    for (int i = 0; i < edges.size(); i++) {
      for (int lane = 0; lane < lanes.width(); lane++) {
        var edge = mesh.model(lane).edges().get(edges.get(i));
        star.set(RESTS.get(i), lane, edge.rest());
        star.set(STIFFNESSES.get(i), lane, edge.stiffness());
      }
      operands.add(mesh.particles.get(mesh.model(0).edges().get(edges.get(i)).first()));
    }
    return operands.toArray(Table[]::new);
  }

  private static List<Field> fields() {
    return Stream.generate(STAR::number).limit(SIZES.get(0)).toList();
  }

  private static List<Formula> bySize(String name, ObjIntConsumer<Trace> body) {
    return SIZES.stream()
        .map(size -> new Formula(name + size + "x", trace -> body.accept(trace, size)))
        .toList();
  }

  private static void pull(Trace trace, int size) {
    var star = trace.next();
    var mesh = trace.next();
    var hub = trace.next();
    var sum = hub.get(Particle.IMPULSE);
    for (int i = 0; i < size; i++) {
      var end = trace.next();
      var span = hub.get(Particle.POSITION).minus(end.get(Particle.POSITION));
      var square = span.square().plus(1e-20);
      var rate = span.dot(hub.get(Particle.VELOCITY).minus(end.get(Particle.VELOCITY)));
      var stretch = square.minus(star.get(RESTS.get(i)).times(square.sqrt()));
      var elastic = mesh.get(MeshFields.ELASTIC_FACTOR).times(star.get(STIFFNESSES.get(i)));
      var viscous = mesh.get(MeshFields.VISCOUS_FACTOR).times(rate);
      var impulse = span.times(viscous.plus(elastic.times(stretch)).over(square));
      end.add(Particle.IMPULSE, impulse);
      sum = sum.minus(impulse);
    }
    hub.set(Particle.IMPULSE, sum);
  }

  private static void addEnergy(Trace trace, int size) {
    var star = trace.next();
    var mesh = trace.next();
    var hub = trace.next().get(Particle.POSITION);
    var twice = Num.ZERO;
    for (int i = 0; i < size; i++) {
      var length = trace.next().get(Particle.POSITION).minus(hub).length();
      twice =
          twice.plus(
              star.get(STIFFNESSES.get(i)).times(length.minus(star.get(RESTS.get(i))).square()));
    }
    mesh.add(MeshFields.STRAIN_ENERGY, twice.times(0.5));
  }
}
