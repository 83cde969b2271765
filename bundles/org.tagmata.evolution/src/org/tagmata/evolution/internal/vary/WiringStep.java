package org.tagmata.evolution.internal.vary;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.tagmata.core.catalog.WordKind;
import org.tagmata.model.Input;
import org.tagmata.model.Neuron;
import org.tagmata.model.Segment;
import org.tagmata.model.Wire;

/**
 * The mutations of a creature's brains, both the central one and those of segments. Each constant's argument is its relative frequency.
 */
enum WiringStep implements Edit {
  /**
   * Adds a wire with a small weight, so that it modifies a behaviour and does not break it.
   */
  ADD_WIRE(7) {
    @Override
    public void apply(Draft draft) {
      var line = draft.pick(lines(draft), each -> !ports(draft, each).isEmpty());
      var input = draft.pick(ports(draft, line));
      Draft.require(input.getWires().size() < MOST_WIRES);
      var source = brain(draft, line).source();
      Draft.require(
          input.getWires().stream().noneMatch(each -> EcoreUtil.equals(each.getSource(), source)));
      int place = (int) input.getWires().stream().filter(each -> each.getSource() != null).count();
      input.getWires().add(place, draft.wire(0.4 * draft.random.nextGaussian(), source));
      if (input.eContainer() == null) {
        line.getInputs().add(input);
      }
    }
  },
  REMOVE_WIRE(5) {
    @Override
    public void apply(Draft draft) {
      Pruning.remove(draft.pick(wires(draft)));
    }
  },
  REWIRE(3) {
    @Override
    public void apply(Draft draft) {
      var wire = draft.pick(wires(draft));
      wire.setSource(brain(draft, wire).source());
    }
  },
  /**
   * Inserts a neuron into a wire. A neuron that takes no input, such as an oscillator, is wired in beside the wire instead.
   */
  ADD_NEURON(4) {
    @Override
    public void apply(Draft draft) {
      var wire = draft.pick(wires(draft));
      var source = wire.getSource();
      var added = brain(draft, wire).add(draft.pick(draft.repertoire.neurons()), () -> source);
      if (wire.getSource() == null) {
        wire.setSource(added);
      } else {
        var wires = ((Input) wire.eContainer()).getWires();
        Draft.require(wires.size() < MOST_WIRES);
        wires.add(wires.indexOf(wire), draft.wire(0.4 * draft.random.nextGaussian(), added));
      }
    }
  },
  /**
   * Removes a neuron. Wires of the same brain that read it now read its first source.
   */
  REMOVE_NEURON(3) {
    @Override
    public void apply(Draft draft) {
      var neuron = draft.pick(lines(draft), Syntax::isNamed);
      var read = Syntax.all(neuron, Wire.class).stream().filter(each -> each.getSource() != null);
      var source = read.map(Wire::getSource).findFirst();
      for (var wire : Syntax.all(neuron.eContainer(), Wire.class)) {
        if (source.isPresent() && EcoreUtil.equals(wire.getSource(), neuron.getTarget())) {
          wire.setSource(EcoreUtil.copy(source.get()));
        }
      }
      EcoreUtil.remove(neuron);
    }
  },
  CHANGE_NEURON(1) {
    @Override
    public void apply(Draft draft) {
      var neuron = draft.pick(lines(draft), Syntax::isNamed);
      var kind = draft.pick(draft.repertoire.neurons(), each -> !each.equals(neuron.getKind()));
      brain(draft, neuron).change(neuron, kind);
      Naming.refresh(draft, neuron);
    }
  },
  /** Wires up an actuator that nothing drives. */
  DRIVE(3) {
    @Override
    public void apply(Draft draft) {
      var joint = draft.pick(draft.joints());
      var driven = new HashSet<String>();
      for (var line : lines(draft)) {
        var steps = line.getTarget().getSteps();
        if (steps.stream().anyMatch(step -> step.getName().equals(joint.getName()))) {
          var last = steps.get(steps.size() - 1);
          driven.add(last.getName() + Objects.requireNonNullElse(last.getIndex(), 0));
        }
      }
      var output =
          draft.pick(
              Drives.outputs(joint),
              each ->
                  !driven.contains(each.name() + 0) && !driven.contains(each.name() + each.axis()));
      new Drives(draft).add(joint, output);
    }
  },
  /**
   * Gives one joint a new rhythm, which may turn a hop into a walk.
   */
  REDRIVE(2) {
    @Override
    public void apply(Draft draft) {
      new Drives(draft).renew(draft.pick(draft.joints()));
    }
  };

  /**
   * The most wires that mutation leads into one input. More would make a line hard to read.
   */
  private static final int MOST_WIRES = 6;

  private final int share;

  WiringStep(int share) {
    this.share = share;
  }

  @Override
  public int share() {
    return share;
  }

  private static List<Neuron> lines(Draft draft) {
    return Syntax.all(draft.creature, Neuron.class);
  }

  /**
   * Returns all wires except the constants.
   */
  private static List<Wire> wires(Draft draft) {
    return Syntax.all(draft.creature, Wire.class).stream()
        .filter(wire -> wire.getSource() != null)
        .toList();
  }

  /**
   * Returns a line's inputs and, if its kind of neuron takes more, a new one that is not yet attached.
   */
  private static List<Input> ports(Draft draft, Neuron line) {
    var ports = new ArrayList<>(line.getInputs());
    var kind = line.getKind();
    if (kind != null
        && ports.size() < draft.repertoire.catalog().get(WordKind.NEURON, kind).inputs().size()) {
      ports.add(Syntax.input());
    }
    return ports;
  }

  private static Neurons brain(Draft draft, EObject element) {
    return new Neurons(draft, Syntax.enclosing(element, Segment.class));
  }
}
