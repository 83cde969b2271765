package org.tagmata.evolution.internal.vary;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.catalog.Parameter;
import org.tagmata.core.catalog.Word;
import org.tagmata.core.catalog.WordKind;
import org.tagmata.core.internal.brain.Signal;
import org.tagmata.core.math.Interval;
import org.tagmata.model.Expression;
import org.tagmata.model.Input;
import org.tagmata.model.Joint;
import org.tagmata.model.Neuron;
import org.tagmata.model.Path;
import org.tagmata.model.Segment;

/**
 * Makes random neurons in one brain, and chooses what they read.
 * @param owner the segment whose brain it is, or null for the central brain
 */
record Neurons(Draft draft, @Nullable Segment home) {
  /**
   * The name of the param that all oscillators share as their frequency, so that limbs stay in step as it evolves.
   */
  private static final String TEMPO = "tempo";

  static boolean oscillates(String kind) {
    return kind.equals("sinusoidal") || kind.equals("saw");
  }

  /**
   * Adds a neuron and returns its path.
   * @param source supplies what its first input reads, if it needs an input
   */
  Path add(String kind, Supplier<Path> source) {
    var word = draft.repertoire.catalog().get(WordKind.NEURON, kind);
    var neuron = Syntax.FACTORY.createNeuron();
    for (var port : word.inputs()) {
      if (port.required()) {
        neuron
            .getInputs()
            .add(neuron.getInputs().isEmpty() ? Syntax.input(draft.wire(1, source.get())) : port());
      }
    }
    setKind(neuron, word);
    var name = Naming.ofNeuron(draft, home, kind);
    neuron.setTarget(Syntax.path(name));
    var lines = draft.lines(home);
    lines.add((int) lines.stream().takeWhile(Syntax::isNamed).count(), neuron);
    return Syntax.path(name);
  }

  /**
   * Gives a neuron another kind, and keeps as many of its inputs as that kind takes.
   */
  void change(Neuron neuron, String kind) {
    var word = draft.repertoire.catalog().get(WordKind.NEURON, kind);
    var inputs = neuron.getInputs();
    while (inputs.size() > word.inputs().size()) {
      inputs.remove(inputs.size() - 1);
    }
    while (inputs.size() < word.inputs().size() && word.inputs().get(inputs.size()).required()) {
      inputs.add(port());
    }
    setKind(neuron, word);
  }

  /**
   * Returns the path of a random signal or neuron. It may name nothing in the grown body, in which case {@link DraftRepair} removes its wire.
   */
  Path source() {
    var neurons = neurons();
    boolean senses = !draft.repertoire.signals().isEmpty();
    return senses && (neurons.isEmpty() || draft.random.chance(0.6))
        ? signal()
        : draft.pick(neurons);
  }

  /**
   * Returns the path of a random signal of the brain's own part or of a part that is attached to it.
   */
  Path signal() {
    var names = List.of(draft.pick(draft.repertoire.signals()).split("\\.", -1));
    var signal = Signal.named(names.get(0));
    var joints = home == null ? draft.joints() : home.getJoints();
    boolean ofJoint = signal != null && signal.compareTo(Signal.LENGTH) <= 0;
    var path = Syntax.path(home == null ? "root" : "self");
    Joint joint = null;
    if (ofJoint || (!joints.isEmpty() && draft.random.chance(0.5))) {
      joint = draft.pick(joints);
      path = Syntax.path(joint.getName());
      if (joint.isMirrored() && draft.random.chance(0.7)) {
        path.getSteps().add(Syntax.step(draft.random.chance(0.5) ? "left" : "right", 0));
      }
    }
    if (joint != null && signal == Signal.LENGTH) {
      path.getSteps().add(Syntax.step(draft.pick(joint.getMuscles()).getName(), 0));
    }
    boolean several = joint != null && ofJoint && signal != Signal.LENGTH && Joints.axes(joint) > 1;
    path.getSteps().add(Syntax.step(names.get(0), several ? 1 + draft.random.nextInt(2) : 0));
    if (names.size() > 1) {
      path.getSteps().add(Syntax.step(names.get(1), 0));
    } else if (signal != null
        && !signal.components().isEmpty()
        && (!signal.isWhole() || draft.random.chance(0.5))) {
      path.getSteps().add(Syntax.step(draft.pick(signal.components()), 0));
    }
    return path;
  }

  /**
   * Returns the paths of the neurons that this brain can read: the central ones, its own, and those of its parents and children.
   */
  private List<Path> neurons() {
    var paths = new ArrayList<Path>();
    names(null).forEach(name -> paths.add(Syntax.path(name)));
    if (home != null) {
      names(home).forEach(name -> paths.add(Syntax.path(name)));
      for (var joint : draft.incoming(home)) {
        names(Draft.parent(joint)).forEach(name -> paths.add(Syntax.path("parent", name)));
      }
    }
    for (var joint : home == null ? draft.joints() : home.getJoints()) {
      names(draft.child(joint)).forEach(name -> paths.add(Syntax.path(joint.getName(), name)));
    }
    return paths;
  }

  private List<String> names(@Nullable Segment segment) {
    return draft.lines(segment).stream()
        .filter(Syntax::isNamed)
        .map(line -> Syntax.first(line.getTarget()))
        .toList();
  }

  /**
   * Returns a further input for a neuron. It includes a positive constant, so that the neuron's first input still has an effect.
   */
  private Input port() {
    var random = draft.random;
    return Syntax.input(
        draft.wire(random.between(-1, 1), source()), draft.wire(random.between(0.3, 1), null));
  }

  private void setKind(Neuron neuron, Word word) {
    neuron.setKind(word.name());
    neuron.getArguments().clear();
    for (var parameter : word.parameters()) {
      var value = value(word, parameter);
      if (value != null) {
        neuron.getArguments().add(Syntax.argument(parameter.name(), value));
      }
    }
  }

  /**
   * Returns a gene for a neuron's parameter, or null to leave the parameter at its default.
   */
  private @Nullable Expression value(Word word, Parameter parameter) {
    var random = draft.random;
    var range = parameter.range();
    if (parameter.type() != Parameter.Type.NUMBER || parameter.name().equals("amplitude")) {
      return null;
    } else if (oscillates(word.name()) && parameter.name().equals("frequency")) {
      return tempo();
    }
    var wanted =
        switch (parameter.unit()) {
          case "deg" -> new Interval(-270, 270);
          case "s" -> new Interval(0.02, 0.6);
          case "" -> parameter.name().equals("level") ? draft.span : new Interval(-3, 3);
          default -> range;
        };
    if (!parameter.unit().equals("deg")) {
      wanted = new Interval(range.clamp(wanted.low()), range.clamp(wanted.high()));
    }
    if (!wanted.isFinite() || wanted.width() <= 0 || (parameter.positive() && wanted.low() <= 0)) {
      return null;
    }
    var unit = List.of("deg", "s").contains(parameter.unit()) ? parameter.unit() : "";
    double value =
        unit.equals("s")
            ? random.between(0.06, 0.3)
            : wanted.fromSigned(random.between(-2.0 / 3, 2.0 / 3));
    return Syntax.gene(value, wanted.low(), wanted.high(), unit);
  }

  private Expression tempo() {
    if (draft.creature.getParams().stream().noneMatch(each -> each.getName().equals(TEMPO))) {
      var param = Syntax.FACTORY.createParam();
      param.setName(TEMPO);
      param.setValue(Syntax.gene(draft.random.between(0.7, 1.8), 0.4, 2.5, "Hz"));
      draft.creature.getParams().add(param);
    }
    return Syntax.word(TEMPO);
  }
}
