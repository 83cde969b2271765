package org.tagmata.physics.lanes.internal.soft;

import java.util.stream.IntStream;
import org.tagmata.core.internal.kernel.Call;
import org.tagmata.core.internal.kernel.Table;
import org.tagmata.physics.lanes.internal.dynamics.Articulation;
import org.tagmata.physics.lanes.internal.dynamics.WorldLanes;

/**
 * One soft muscle across all lanes, and the stages of its step. Every impulse that its mesh takes from a bone goes back to that bone at the same point, so momentum is conserved.
 */
final class SoftMuscle {
  /**
   * The muscle's index among its creature's muscles.
   */
  final int index;

  final Mesh mesh;
  final Tendon tendon;

  private final Table frame;
  private final Wrapping wrapping;
  private final LandscapeSolids landscape;
  private final Call begin;
  private final Call[] aiming;
  private final Call nextSubstep;
  private final Edges edges;
  private final Call[] accelerating;
  private final Call[] keepingVolume;
  private final Call[] moving;
  private final Call[] ending;
  private final Call[] surveying;

  /** Lays a muscle on its creature at rest. */
  SoftMuscle(WorldLanes world, Table frame, Skeletons skeletons, Articulation creature, int index) {
    this.index = index;
    this.frame = frame;
    var lanes = world.lanes();
    var muscles =
        IntStream.range(0, world.width())
            .mapToObj(lane -> creature.anatomy(lane).muscles().get(index))
            .toList();
    var origin = skeletons.bone(creature, muscles.get(0).fromBody());
    var insertion = skeletons.bone(creature, muscles.get(0).toBody());
    var state = creature.tables().muscles().get(index);
    mesh = new Mesh(world, muscles, origin);
    tendon = new Tendon(world, creature, index, mesh.table);
    wrapping = new Wrapping(world, mesh);
    skeletons.addSolids(wrapping, creature, mesh);
    landscape = new LandscapeSolids(world, frame, mesh, wrapping, skeletons.landscape);

    begin = world.call(Substeps.BEGIN, mesh.table, state, frame);
    aiming =
        new Call[] {
          Substeps.AIM.bind(lanes, mesh.firstTip(), origin.table, mesh.table, world.table()),
          Substeps.AIM.bind(lanes, mesh.lastTip(), insertion.table, mesh.table, world.table())
        };
    nextSubstep = lanes.call(Substeps.NEXT, mesh.table);
    edges = new Edges(lanes, mesh);
    accelerating = ParticleMotion.accelerating(lanes, mesh, origin, insertion);
    keepingVolume = SliceVolumes.keeping(lanes, mesh);
    moving = ParticleMotion.moving(lanes, mesh);
    ending =
        new Call[] {
          lanes.call(Substeps.DELIVER, mesh.firstTip().table(), origin.table),
          lanes.call(Substeps.DELIVER, mesh.lastTip().table(), insertion.table),
          world.call(Substeps.END, mesh.table, state)
        };
    surveying = MeshSurvey.calls(world, frame, mesh, edges, state);
    survey();
  }

  /** Makes the substeps of one step, and returns whether any lane was due. */
  boolean advance() {
    if (!begin.test()) {
      return false;
    }
    landscape.update();
    wrapping.approach();
    Call.run(aiming);
    while (nextSubstep.test()) {
      Call.run(edges.pulling);
      Call.run(accelerating);
      wrapping.pushFlesh();
      Call.run(keepingVolume);
      wrapping.stopCore();
      Call.run(moving);
    }
    Call.run(ending);
    return true;
  }

  /** Follows the frame's last move, and writes the energies. */
  void survey() {
    Call.run(surveying);
  }

  /** Takes all motion out of the mesh. */
  void halt() {
    for (var particle : mesh.particles) {
      IntStream.range(0, 3).forEach(i -> particle.fill(Particle.VELOCITY.get(i), 0));
    }
    survey();
  }

  /** Writes three numbers for each particle of one lane. The tips have no momentum of their own. */
  void read(int lane, double[] positions, double[] momenta) {
    int count = mesh.particles.size();
    for (int i = 0; i < count; i++) {
      var particle = mesh.particles.get(i);
      double mass = i == 0 || i == count - 1 ? 0 : mesh.model(lane).particleMass();
      for (int k = 0; k < 3; k++) {
        positions[3 * i + k] =
            frame.get(MeshFrame.ORIGIN.get(k), lane) + particle.get(Particle.POSITION.get(k), lane);
        momenta[3 * i + k] = mass * particle.get(Particle.VELOCITY.get(k), lane);
      }
    }
  }
}
