package org.tagmata.evolution.internal;

import java.util.List;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.tagmata.evolution.internal.NeatWiring.Link;
import org.tagmata.evolution.internal.NeatWiring.Port;
import org.tagmata.model.Creature;
import org.tagmata.model.Input;
import org.tagmata.model.ModelFactory;
import org.tagmata.model.Neuron;
import org.tagmata.model.Wire;

/**
 * A structural mutation of NEAT, as a value. It says nothing about weights, so equal edits of equal structures need to be compiled only once. Its new wires are in the order in which a signal crosses them, and their weights are supplied in that order.
 */
sealed interface NeatEdit {
  /**
   * Makes the change in a creature's model.
   */
  void apply(Creature creature);

  /**
   * Turns each of the connections off if it is on, and on if it is off.
   */
  record Toggle(List<Link> links) implements NeatEdit {
    @Override
    public void apply(Creature creature) {
      for (var link : links) {
        input(creature, link.port()).getWires().get(link.index()).setOff(!link.off());
      }
    }
  }

  /**
   * NEAT's add-connection mutation, which adds a wire from a source to an input.
   */
  record Connect(Port port, String source) implements NeatEdit {
    @Override
    public void apply(Creature creature) {
      input(creature, port).getWires().add(wire(source));
    }
  }

  /**
   * NEAT's add-node mutation, which turns a wire off and leads its signal through a new neuron. A new tanh neuron that feeds a sigmoid becomes a sigmoid with the same arguments.
   */
  record Split(Link link, String name, String kind) implements NeatEdit {
    @Override
    public void apply(Creature creature) {
      var port = input(creature, link.port());
      port.getWires().get(link.index()).setOff(true);
      port.getWires().add(wire(name));
      var reader = (Neuron) port.eContainer();
      var neuron = neuron(name, kind, List.of(link.source()));
      if (kind.equals("tanh") && "sigmoid".equals(reader.getKind())) {
        neuron.setKind("sigmoid");
        neuron.getArguments().addAll(EcoreUtil.copyAll(reader.getArguments()));
      }
      var brain = Networks.brains(creature).get(link.port().brain());
      brain.getNeurons().add(link.port().line(), neuron);
    }
  }

  /**
   * Adds a neuron to the central brain for each of the given actuators.
   */
  record Drive(List<Line> lines) implements NeatEdit {
    record Line(String actuator, List<String> sources) {}

    @Override
    public void apply(Creature creature) {
      if (creature.getBrains().isEmpty()) {
        creature.getBrains().add(ModelFactory.eINSTANCE.createBrain());
      }
      for (var line : lines) {
        creature
            .getBrains()
            .get(0)
            .getNeurons()
            .add(neuron(line.actuator(), "tanh", line.sources()));
      }
    }
  }

  private static Neuron neuron(String target, String kind, List<String> sources) {
    var input = ModelFactory.eINSTANCE.createInput();
    sources.forEach(source -> input.getWires().add(wire(source)));
    var neuron = ModelFactory.eINSTANCE.createNeuron();
    neuron.setTarget(Networks.path(target));
    neuron.setKind(kind);
    neuron.getInputs().add(input);
    return neuron;
  }

  private static Input input(Creature creature, Port port) {
    var line = Networks.brains(creature).get(port.brain()).getNeurons().get(port.line());
    return line.getInputs().get(port.input());
  }

  /**
   * Returns a wire with the weight 0, which never widens the brain's range of weights. The real weight is set as a gene afterwards.
   */
  private static Wire wire(String source) {
    var wire = ModelFactory.eINSTANCE.createWire();
    wire.setWeight(0);
    if (!source.equals(NeatWiring.BIAS)) {
      wire.setSource(Networks.path(source));
    }
    return wire;
  }
}
