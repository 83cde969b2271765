package org.tagmata.trial.internal;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import org.tagmata.compiler.brain.BrainCircuit;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.engine.Landscape;
import org.tagmata.core.engine.World;
import org.tagmata.kernel.KernelCall;
import org.tagmata.physics.vector.CreatureTables;
import org.tagmata.physics.vector.WorldTables;
import org.tagmata.trial.conditions.TrialRules;
import org.tagmata.trial.internal.brain.BrainPorts;
import org.tagmata.trial.internal.brain.BrainRuntime;

/**
 * The creature, its opponent or the cube in every lane of a batch, with the kernels that act on it
 * in each step: its brains, its actuators, the water's drag and its monitor.
 */
final class ActorLanes {
  final WorldTables world;

  /** The index of this actor among the creatures of each world. */
  final int occupant;

  final CreatureTables state;
  final ActuatorKernels actuation;
  final WorkMeter workMeter;
  final BodyMonitor monitor;
  final List<Anatomy> anatomies;
  private final KernelCall[] dragCalls;
  private final List<BrainRuntime> brains = new ArrayList<>();

  /**
   * Sets up the actor that has the given index in each world.
   *
   * @param steps the physics step of each world, in seconds
   */
  ActorLanes(
      WorldTables world, int occupant, List<World> worlds, double[] steps, TrialRules rules) {
    this.world = world;
    this.occupant = occupant;
    var lanes = world.lanes();
    state = world.creature(occupant);
    anatomies = worlds.stream().map(each -> each.creatures().get(occupant).anatomy()).toList();
    var landscapes = worlds.stream().map(World::landscape).toList();
    actuation = new ActuatorKernels(lanes, state, anatomies, steps, rules.onOff());
    workMeter = new WorkMeter(lanes, state, anatomies, steps);
    monitor =
        new BodyMonitor(
            lanes,
            state,
            anatomies,
            landscapes.stream().map(Landscape::gravity).toList(),
            rules.topSpeed());
    dragCalls = WaterDrag.calls(lanes, state, anatomies, landscapes, steps);
  }

  /**
   * Gives the actors their brains. Actors with the same circuit share one runtime.
   *
   * @param sensed the state that the brains' sensors read
   */
  void addBrains(List<TrialActor> actors, CreatureTables sensed) {
    var byCircuit = new IdentityHashMap<BrainCircuit, List<TrialActor>>();
    var circuits = new ArrayList<BrainCircuit>();
    for (var actor : actors) {
      var circuit = actor.circuit();
      if (circuit != null) {
        if (!byCircuit.containsKey(circuit)) {
          circuits.add(circuit);
        }
        byCircuit.computeIfAbsent(circuit, key -> new ArrayList<>()).add(actor);
      }
    }
    var ports = ports(sensed);
    for (var circuit : circuits) {
      var owners = Objects.requireNonNull(byCircuit.get(circuit));
      var brain = new BrainRuntime(circuit, owners, ports);
      owners.forEach(owner -> owner.setBrain(brain));
      brains.add(brain);
    }
  }

  /** Returns the tables through which sensors read a state of this actor, and brains drive it. */
  BrainPorts ports(CreatureTables sensed) {
    return new BrainPorts(
        world.lanes(),
        sensed,
        actuation.activations(),
        world::senseTouches,
        actuation::effortReader);
  }

  /**
   * Ticks the brains, unless the skeletons are frozen in this step, and sets the engine's controls.
   */
  void beforeStep(boolean frozen) {
    for (int i = 0; i < brains.size() && !frozen; i++) {
      brains.get(i).control();
    }
    actuation.apply();
    KernelCall.run(dragCalls);
  }

  /** Updates the work and the monitor after a physics step. */
  void afterStep() {
    workMeter.addStepWork();
    monitor.updateCentre();
  }
}
