package org.tagmata.evolution.internal.vary;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.internal.trial.Phenotype;
import org.tagmata.core.math.Interval;
import org.tagmata.core.math.RandomStream;
import org.tagmata.core.search.Aspect;
import org.tagmata.core.search.Gene;
import org.tagmata.core.search.Repertoire;
import org.tagmata.model.Creature;
import org.tagmata.model.Joint;
import org.tagmata.model.Literal;
import org.tagmata.model.Neuron;
import org.tagmata.model.Path;
import org.tagmata.model.Segment;
import org.tagmata.model.Wire;

/** A child in the making: a model that steps change at will, and that is repaired afterwards. */
final class Draft {
  /** The size, in metres, for which the sizes and strengths of new parts are written. */
  private static final double USUAL_SIZE = 3;

  final Creature creature;
  final Repertoire repertoire;
  final RandomStream random;

  /** Whether neurons and wires may be added. */
  final boolean wired;

  /** The part of the brain's range that signals and actuators use. */
  final Interval span;

  /** What the parent's segments and joints are, by name. */
  final Map<String, Naming.Role> roles = new HashMap<>();

  private final Gene weight;
  private int names;

  /** Says that a step finds nothing to work on in this creature. */
  static final class Unfit extends RuntimeException {
    private static final long serialVersionUID = 1;

    Unfit() {
      super(null, null, false, false);
    }
  }

  Draft(Phenotype parent, Repertoire repertoire, boolean wired, RandomStream random) {
    this.creature = parent.genotype().toCreature();
    this.repertoire = repertoire;
    this.wired = wired;
    this.random = random;
    var settings = parent.circuit().settings().at(parent.genotype().genes());
    span = new Interval(Math.max(-1, settings.range("range").low()), 1);
    weight = new Gene("", Aspect.WEIGHTS, settings.range("weights"), "");
    Naming.roles(this).forEach((element, role) -> roles.put(element.getName(), role));
  }

  <T> T pick(List<T> choices) {
    require(!choices.isEmpty());
    return choices.get(random.nextInt(choices.size()));
  }

  <T> T pick(List<T> choices, Predicate<T> test) {
    return pick(choices.stream().filter(test).toList());
  }

  static void require(boolean condition) {
    if (!condition) {
      throw new Unfit();
    }
  }

  double sign() {
    return random.chance(0.5) ? 1 : -1;
  }

  /** The factor on lengths, to a power: 3 for a force, 4 for a torque. */
  double scale(int power) {
    return StrictMath.pow(repertoire.maxSize() / USUAL_SIZE, power);
  }

  /** A gene within low to high that starts between from and to, all times a factor. */
  Literal gene(double from, double to, double low, double high, double factor) {
    return Syntax.gene(random.between(from, to) * factor, low * factor, high * factor, "");
  }

  /** A name that {@link Naming} will replace by a readable one. */
  String provisional(String stem) {
    return Naming.provisional(stem, ++names);
  }

  /** With no source, a constant. */
  Wire wire(double value, @Nullable Path source) {
    var wire = Syntax.FACTORY.createWire();
    wire.setWeight(weight.snap(value));
    wire.setSource(source);
    return wire;
  }

  List<Segment> segments() {
    return creature.getSegments();
  }

  Segment root() {
    return segments().get(0);
  }

  List<Joint> joints() {
    return segments().stream().flatMap(segment -> segment.getJoints().stream()).toList();
  }

  static Segment parent(Joint joint) {
    return (Segment) joint.eContainer();
  }

  Segment child(Joint joint) {
    return pick(segments(), segment -> segment.getName().equals(joint.getChild().getName()));
  }

  /** The joints of other segments that grow this one. */
  List<Joint> incoming(Segment segment) {
    return joints().stream()
        .filter(joint -> joint.getChild().getName().equals(segment.getName()))
        .filter(joint -> !parent(joint).equals(segment))
        .toList();
  }

  /** The segments that grow from one, itself first, by way of the joints that pass a test. */
  List<Segment> below(Segment segment, Predicate<Joint> way) {
    var found = new ArrayList<>(List.of(segment));
    for (int i = 0; i < found.size(); i++) {
      for (var joint : found.get(i).getJoints()) {
        segments().stream()
            .filter(each -> each.getName().equals(joint.getChild().getName()))
            .filter(each -> way.test(joint) && !found.contains(each))
            .findFirst()
            .ifPresent(found::add);
      }
    }
    return found;
  }

  /** Whether a segment is reached from the root without a mirrored joint. */
  boolean isTrunk(Segment segment) {
    return below(root(), joint -> !joint.isMirrored()).contains(segment);
  }

  /** The lines of a segment's brain, or with null of the central one, to read or add to. */
  List<Neuron> lines(@Nullable Segment home) {
    var brains = home == null ? creature.getBrains() : home.getBrains();
    if (brains.isEmpty()) {
      brains.add(Syntax.FACTORY.createBrain());
    }
    return brains.get(0).getNeurons();
  }
}
