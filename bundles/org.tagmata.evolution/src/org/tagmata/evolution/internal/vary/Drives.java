package org.tagmata.evolution.internal.vary;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.jspecify.annotations.Nullable;
import org.tagmata.model.Input;
import org.tagmata.model.Joint;
import org.tagmata.model.Neuron;
import org.tagmata.model.Path;
import org.tagmata.model.Segment;
import org.tagmata.model.Step;

/**
 * Wires a joint's actuators to a rhythm, so that a new limb moves from the start. The lines go in the brain of the joint's parent segment, and so travel with that segment in crossover and grafting.
 * <p>A joint on the root has an oscillator for each axis. A joint further out usually echoes the one above it after a delay, which carries a left-right alternation down a leg and a wave down a spine.
 */
record Drives(Draft draft) {
  /**
   * A muscle, or one axis of an actuator, that a line of a brain can drive.
   * @param axis the axis, counted from 1, or 0 if there is only one
   */
  record Output(String name, int axis, boolean muscle) {}

  static List<Output> outputs(Joint joint) {
    var outputs = new ArrayList<Output>();
    for (var actuator : joint.getActuators()) {
      var call = actuator.getCall();
      var name = Objects.requireNonNullElse(actuator.getName(), call.getName());
      boolean one = call.getArguments().stream().anyMatch(each -> "axis".equals(each.getName()));
      int axes = one ? 1 : Joints.axes(joint);
      for (int axis = 1; axis <= axes; axis++) {
        outputs.add(new Output(name, axes > 1 ? axis : 0, false));
      }
    }
    joint.getMuscles().forEach(muscle -> outputs.add(new Output(muscle.getName(), 0, true)));
    return outputs;
  }

  /**
   * Replaces all lines that drive a joint by new ones. It does nothing unless the wiring evolves.
   */
  void renew(Joint joint) {
    if (!draft.wired) {
      return;
    }
    Predicate<Neuron> drivesIt =
        line -> !Syntax.isNamed(line) && Syntax.first(line.getTarget()).equals(joint.getName());
    draft.lines(Draft.parent(joint)).removeIf(drivesIt);
    draft.lines(null).removeIf(drivesIt);
    boolean alternate = joint.isMirrored() && draft.random.chance(0.55);
    boolean echo = draft.random.chance(0.8);
    Path rhythm = null;
    double gain = 0;
    for (var output : outputs(joint)) {
      if (rhythm != null && output.muscle() && Muscles.isAntagonist(output.name())) {
        gain = -gain;
      } else if (echo && draft.child(joint).equals(Draft.parent(joint)) && canDelay()) {
        chain(joint, output);
        continue;
      } else {
        rhythm = rhythm(joint, echo);
        gain = draft.sign() * draft.random.between(0.5, 1);
      }
      drive(joint, output, rhythm, gain, alternate);
    }
  }

  /**
   * Drives one more target of a joint, from a new oscillator or from an existing signal or neuron. It does nothing unless the wiring evolves.
   */
  void add(Joint joint, Output output) {
    if (draft.wired) {
      var source =
          draft.random.chance(0.5)
              ? rhythm(joint, false)
              : new Neurons(draft, Draft.parent(joint)).source();
      boolean alternate = joint.isMirrored() && draft.random.chance(0.5);
      drive(joint, output, source, draft.sign() * draft.random.between(0.2, 0.8), alternate);
    }
  }

  /**
   * Adds the line that drives a target from a rhythm, with a bias and sometimes feedback from a sensor.
   * @param alternate whether the left and right copies get a line each, in opposite phase
   */
  private void drive(Joint joint, Output output, Path rhythm, double gain, boolean alternate) {
    var home = Draft.parent(joint);
    var random = draft.random;
    double offset = random.between(-0.15, 0.15);
    var sense = !draft.repertoire.signals().isEmpty() && random.chance(0.25) ? sense(home) : null;
    double feedback = random.between(-0.7, 0.7);
    for (var side : alternate ? List.of("left", "right") : List.of("")) {
      double weight = side.equals("right") ? -gain : gain;
      double middle = draft.span.fromSigned(0);
      double bias = (output.muscle() ? 0.4 : middle) + offset - weight * middle;
      var input = Syntax.input(draft.wire(weight, EcoreUtil.copy(rhythm)));
      if (sense != null) {
        double share = side.equals("right") ? -feedback : feedback;
        input.getWires().add(draft.wire(share, EcoreUtil.copy(sense)));
        bias -= share * middle;
      }
      input.getWires().add(draft.wire(bias, null));
      line(home, target(Syntax.step(joint.getName(), 0), side, output), input);
    }
  }

  /**
   * Makes each link of a recursive chain echo the one before. A central oscillator drives the first link, unless the joint above the chain does.
   */
  private void chain(Joint joint, Output output) {
    var home = Draft.parent(joint);
    var lag = new Neurons(draft, home).add("delay", () -> own(output));
    var echo = Syntax.input(draft.wire(draft.random.between(0.9, 1.1), lag));
    line(home, target(Syntax.step(joint.getName(), 0), "", output), echo);
    if (home.equals(draft.root())
        || draft.incoming(home).stream().noneMatch(each -> outputs(each).contains(output))) {
      var start = Syntax.input(draft.wire(draft.random.between(0.5, 1), oscillator(null)));
      line(null, target(Syntax.step(joint.getName(), 1), "", output), start);
    }
  }

  private Path rhythm(Joint joint, boolean echo) {
    var home = Draft.parent(joint);
    var above = draft.incoming(home).stream().flatMap(each -> outputs(each).stream()).toList();
    return echo && canDelay() && !above.isEmpty() && !home.equals(draft.root())
        ? new Neurons(draft, home).add("delay", () -> own(draft.pick(above)))
        : oscillator(home);
  }

  private Path oscillator(@Nullable Segment home) {
    var neurons = new Neurons(draft, home);
    var kinds = draft.repertoire.neurons().stream().filter(Neurons::oscillates).toList();
    if (kinds.isEmpty()) {
      return neurons.source();
    }
    return neurons.add(draft.pick(kinds), neurons::source);
  }

  private @Nullable Path sense(Segment home) {
    try {
      return new Neurons(draft, home).signal();
    } catch (Draft.Unfit e) {
      return null;
    }
  }

  private boolean canDelay() {
    return draft.repertoire.neurons().contains("delay");
  }

  private void line(@Nullable Segment home, Path target, Input input) {
    var line = Syntax.FACTORY.createNeuron();
    line.setTarget(target);
    line.getInputs().add(input);
    draft.lines(home).add(line);
  }

  private static Path own(Output output) {
    return target(Syntax.step("self", 0), "", output);
  }

  private static Path target(Step part, String side, Output output) {
    var path = Syntax.path();
    path.getSteps().add(part);
    if (!side.isEmpty()) {
      path.getSteps().add(Syntax.step(side, 0));
    }
    path.getSteps().add(Syntax.step(output.name(), output.axis()));
    return path;
  }
}
