package org.tagmata.evolution.internal.vary;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.internal.check.Link;
import org.tagmata.core.internal.check.Problem;
import org.tagmata.core.internal.compile.Genotypes;
import org.tagmata.core.search.Genotype;
import org.tagmata.model.Actuator;
import org.tagmata.model.Brain;
import org.tagmata.model.Collision;
import org.tagmata.model.Input;
import org.tagmata.model.Joint;
import org.tagmata.model.Muscle;
import org.tagmata.model.Neuron;
import org.tagmata.model.Param;
import org.tagmata.model.Pin;
import org.tagmata.model.Segment;
import org.tagmata.model.Wire;

/**
 * Removes from a draft whatever a change has left dangling or unused, like the garbage collection of Sims (1994). The checks for scripts find the faults, so a child is valid by the same rules as a hand-written creature.
 * @param bodyEvolves whether segments, joints, muscles and actuators may be removed
 */
record Pruning(Draft draft, boolean body) {
  /**
   * The most rounds of checking and removing. Each removes a whole layer of dead elements, so few are needed.
   */
  private static final int ROUNDS = 30;

  /**
   * Repairs and compiles the draft. Compiling is slow, so what can be seen without it is done first.
   * @return the child, or null if it has a fault that no removal corrects, too many parts, or a body that {@code bodyFits} rejects
   */
  @Nullable Genotype finish(int mostParts, Predicate<Genotype> bodyFits) {
    var creature = draft.creature;
    if (body) {
      draft.segments().retainAll(draft.below(draft.root(), joint -> true));
      if (leastParts(new ArrayList<>(List.of(draft.root())), mostParts) > mostParts) {
        return null;
      }
    }
    Naming.settle(draft);
    boolean tested = false;
    for (int round = 0; round < ROUNDS; round++) {
      dropEmptyBrains();
      var checked = Genotypes.compile(creature, draft.repertoire.catalog());
      var dead = new LinkedHashSet<EObject>();
      checked.problems().forEach(problem -> blame(problem, dead));
      var genotype = checked.value();
      if (genotype != null && !tested && !bodyFits.test(genotype)) {
        return null;
      }
      tested |= genotype != null;
      if (genotype != null && dead.stream().allMatch(Param.class::isInstance)) {
        findIdle(checked.links(), dead);
        findUnrepeated(genotype, dead);
      }
      dead.forEach(Pruning::remove);
      if (dead.isEmpty()) {
        return genotype;
      }
    }
    return null;
  }

  /**
   * Removes an element. Removing the last wire of an input also removes the input, or its whole line if the line needs that input.
   */
  static void remove(EObject element) {
    var container = element.eContainer();
    EcoreUtil.remove(element);
    if (container instanceof Input input
        && input.getWires().isEmpty()
        && input.eContainer() instanceof Neuron line) {
      var inputs = line.getInputs();
      boolean last = inputs.indexOf(input) == inputs.size() - 1;
      EcoreUtil.remove(last && line.getKind() != null ? input : line);
    }
  }

  /**
   * Returns a lower bound on the number of parts that grow from the last of a chain of segments. It leaves out terminal joints and computed repeats, and stops counting soon after the limit.
   */
  private int leastParts(List<Segment> way, int enough) {
    int parts = 1;
    for (var joint : way.get(way.size() - 1).getJoints()) {
      var child = draft.child(joint);
      if (way.size() + parts <= enough + 1
          && !joint.isTerminal()
          && Collections.frequency(way, child) < Math.max(1, Syntax.value(child.getRepeat()))) {
        way.add(child);
        parts += (joint.isMirrored() ? 2 : 1) * leastParts(way, enough);
        way.remove(way.size() - 1);
      }
    }
    return parts;
  }

  private void dropEmptyBrains() {
    Syntax.all(draft.creature, Brain.class).stream()
        .filter(brain -> brain.eContents().isEmpty())
        .forEach(EcoreUtil::remove);
  }

  /**
   * Adds to {@code dead} the element whose removal would end a problem, if it may be removed.
   */
  private void blame(Problem problem, Set<EObject> dead) {
    var element = problem.site().element();
    if (problem.error()) {
      Stream.of(Wire.class, Neuron.class, Pin.class, Collision.class)
          .<EObject>map(type -> Syntax.enclosing(element, type))
          .filter(Objects::nonNull)
          .findFirst()
          .ifPresent(dead::add);
    } else if (element instanceof Param
        || (body && (element instanceof Segment || element instanceof Joint))) {
      dead.add(element);
    }
  }

  /**
   * Adds to {@code dead} the wires that read nothing, the neurons that move nothing, and the muscles that nothing drives.
   */
  private void findIdle(List<Link> links, Set<EObject> dead) {
    if (!draft.wired) {
      return;
    }
    var reading = new HashSet<Wire>();
    var driven = new HashSet<EObject>();
    var sources = new HashMap<Neuron, List<Neuron>>();
    for (var link : links) {
      var line = Syntax.enclosing(link.use().element(), Neuron.class);
      var wire = Syntax.enclosing(link.use().element(), Wire.class);
      var used = link instanceof Link.ToElement to ? to.declaration() : null;
      if (line == null || used instanceof Joint || used instanceof Segment) {
        continue;
      }
      if (wire != null) {
        reading.add(wire);
      } else if (used != null) {
        driven.add(used);
      }
      if (used instanceof Neuron source) {
        sources.computeIfAbsent(line, key -> new ArrayList<>()).add(source);
      }
    }
    var lines = Syntax.all(draft.creature, Neuron.class);
    var live = new HashSet<Neuron>();
    var open = new ArrayDeque<>(lines);
    open.removeIf(line -> Syntax.isNamed(line) && !"network".equals(line.getKind()));
    while (!open.isEmpty()) {
      var line = open.pop();
      if (live.add(line)) {
        open.addAll(sources.getOrDefault(line, List.of()));
      }
    }
    for (var element : Syntax.all(draft.creature, EObject.class)) {
      if ((element instanceof Neuron line && !live.contains(line))
          || (element instanceof Wire wire && wire.getSource() != null && !reading.contains(wire))
          || (body && needsDrive(element) && !driven.contains(element))) {
        dead.add(element);
      }
    }
  }

  /**
   * Returns whether an element is useless unless it is driven. An undriven servo still holds its pose, and a motor still turns.
   */
  private static boolean needsDrive(EObject element) {
    return element instanceof Muscle
        || (element instanceof Actuator actuator && actuator.getCall().getName().equals("torque"));
  }

  /**
   * Adds to {@code dead} the {@code repeat} of each segment that no longer grows from itself.
   */
  private void findUnrepeated(Genotype genotype, Set<EObject> dead) {
    var repeated = new HashSet<Segment>();
    for (var node : Genotypes.parts(genotype.structure())) {
      for (var edge = node.edge(); edge != null; edge = edge.parent().edge()) {
        if (edge.parent().segment().name().equals(node.segment().name())) {
          repeated.add(node.segment().model());
        }
      }
    }
    for (var segment : draft.segments()) {
      if (body && segment.getRepeat() != null && !repeated.contains(segment)) {
        dead.add(segment.getRepeat());
        segment.getJoints().forEach(joint -> joint.setTerminal(false));
      }
    }
  }
}
