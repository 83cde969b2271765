package org.tagmata.core.internal.compile;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.core.catalog.WordKind;
import org.tagmata.core.internal.brain.BrainCheck;
import org.tagmata.core.internal.brain.Circuit;
import org.tagmata.core.internal.brain.Endpoint;
import org.tagmata.core.internal.brain.Paths;
import org.tagmata.core.internal.check.Checked;
import org.tagmata.core.internal.check.Findings;
import org.tagmata.core.internal.check.Malformed;
import org.tagmata.core.internal.check.Site;
import org.tagmata.core.internal.codec.ModelCodec;
import org.tagmata.core.internal.grow.BodyGraph;
import org.tagmata.core.internal.grow.BodyTree;
import org.tagmata.core.internal.grow.CollisionRule;
import org.tagmata.core.internal.grow.Node;
import org.tagmata.core.internal.trial.Phenotype;
import org.tagmata.core.internal.trial.Scrutiny;
import org.tagmata.core.internal.value.Binder;
import org.tagmata.core.internal.value.Bound;
import org.tagmata.core.internal.value.Literals;
import org.tagmata.core.internal.value.Matching;
import org.tagmata.core.internal.value.Params;
import org.tagmata.core.internal.value.Scalars;
import org.tagmata.core.neuron.NeuronFunction;
import org.tagmata.core.search.Genotype;
import org.tagmata.core.search.Structure;
import org.tagmata.model.Creature;
import org.tagmata.model.Expression;
import org.tagmata.model.ModelFactory;
import org.tagmata.model.Neuron;
import org.tagmata.model.Param;
import org.tagmata.model.Path;
import org.tagmata.model.Step;

/**
 * Checks a creature's model and compiles it into a genotype. It also answers the questions about a creature's parts and paths that editors and variation operators ask.
 */
public final class Genotypes {
  private Genotypes() {}

  /**
   * Checks and compiles a model that has no syntax errors. The genotype keeps the model, so the caller must not change it afterwards.
   */
  public static Checked<Genotype> compile(Creature creature, Catalog catalog) {
    var findings = new Findings();
    var table = new GeneTable(creature);
    var params = new Params(creature.getParams(), Map.of(), findings);
    var binder = new Binder(catalog, params, table, findings);
    Literals.check(creature, findings);
    var tree = unfold(creature, binder);
    if (tree == null) {
      return findings.finish(null);
    }
    var collisions = CollisionRule.of(tree, findings);
    var circuit = BrainCheck.compile(tree, binder, table);
    params.reportUnused();
    if (circuit == null || findings.failed()) {
      return findings.finish(null);
    }
    try {
      var written = table.written();
      checkBrain(creature, circuit, written, binder);
      var genes = table.genes(circuit.settings().at(written).range("weights"), findings.links());
      var genotype = new CompiledStructure(tree, collisions, circuit, table, genes).written();
      warnOfLimits(Phenotype.of(genotype).anatomy(), tree, findings);
      return findings.finish(genotype);
    } catch (Malformed e) {
      findings.error(e.site(), String.valueOf(e.getMessage()));
      return findings.finish(null);
    }
  }

  /**
   * Checks and compiles a copy of a model in which some params have other values.
   * @throws ExperimentOverrides.RefusedException if a value is for a param that the creature does not have
   */
  public static Checked<Genotype> compile(
      Creature creature, Map<String, Expression> values, Catalog catalog) {
    var copy = EcoreUtil.copy(creature);
    var names = copy.getParams().stream().map(Param::getName).toList();
    values.forEach(
        (name, value) -> {
          if (!names.contains(name)) {
            throw new Overrides.Refused(
                copy.getName() + " has " + Findings.unknown("param", name, names));
          }
          copy.getParams().get(names.indexOf(name)).setValue(EcoreUtil.copy(value));
        });
    return compile(copy, catalog);
  }

  /**
   * Compiles a creature that a person has written, and also warns of likely mistakes: properties without effect, and parts that start inside each other.
   */
  public static Checked<Genotype> review(Creature creature, Catalog catalog) {
    var checked = compile(creature, catalog);
    var genotype = checked.value();
    if (genotype == null) {
      return checked;
    }
    var findings = new Findings();
    checked.problems().forEach(findings::add);
    checked.links().forEach(findings::add);
    IdleProperties.report(findings);
    var overlap = Scrutiny.overlap(Phenotype.of(genotype).anatomy());
    if (overlap != null) {
      findings.warning(Site.name(creature), "as it is written it gets no score: " + overlap);
    }
    return findings.finish(genotype);
  }

  /**
   * Encodes a structure as bytes, for a run folder or another machine.
   */
  public static byte[] encode(Structure structure) {
    return ((CompiledStructure) structure).encoded();
  }

  /**
   * Decodes and compiles the bytes that {@link #encode} wrote.
   * @throws IllegalArgumentException if they are damaged, or use a word that is not installed
   */
  public static Structure decode(byte[] bytes, Catalog catalog) {
    return compile(ModelCodec.decode(bytes), catalog).orThrow().structure();
  }

  /**
   * Returns, for each part of the anatomy in order, the segment and the joint of the model that it grows from.
   */
  public static List<Node> parts(Structure structure) {
    return ((CompiledStructure) structure).tree().nodes();
  }

  /**
   * Expands a path of the central brain into one unambiguous path for each signal, actuator or neuron that it names.
   */
  public static List<String> spell(Structure structure, Path path, Catalog catalog) {
    var tree = ((CompiledStructure) structure).tree();
    var names = new ArrayList<String>();
    for (var endpoint : new Paths(tree, catalog).resolve(path.getSteps(), null).endpoints()) {
      if (endpoint instanceof Endpoint.Sensor sensor) {
        names.add(sensor.name());
      } else if (endpoint instanceof Endpoint.Cell cell) {
        var home = cell.home();
        names.add(
            (home == null ? "" : tree.nameOf(home) + ".") + Paths.text(cell.neuron().getTarget()));
      }
    }
    return names;
  }

  /**
   * Returns the {@code hidden} and {@code activation} arguments of a network in a creature that has no errors.
   */
  public static Arguments settings(Creature creature, Neuron network, Catalog catalog) {
    var findings = new Findings();
    var word = catalog.get(WordKind.NEURON, network.getKind());
    var given = Matching.of(word, network.getArguments(), findings);
    given.keySet().retainAll(Set.of("hidden", "activation"));
    var params = new Params(creature.getParams(), Map.of(), findings);
    var binder = new Binder(catalog, params, new Scalars.Variables() {}, findings);
    return binder.replace(Bound.of(word), given).fixed();
  }

  /**
   * Returns the names that may follow the first steps of a path, for completion in the editor. Only the body need be free of syntax errors.
   * @param segment the segment in whose brain the path stands, or null for the central brain
   */
  public static Set<String> complete(
      Creature creature, Catalog catalog, @Nullable String segment, List<Step> start) {
    var tree = unfold(creature, catalog);
    var names = new LinkedHashSet<String>();
    if (tree == null) {
      return names;
    }
    var steps = new ArrayList<>(start);
    steps.add(ModelFactory.eINSTANCE.createStep());
    steps.get(start.size()).setName("");
    var homes = new ArrayList<@Nullable Node>();
    if (segment == null) {
      homes.add(null);
    } else {
      tree.copiesOfSegment(segment).forEach(homes::addAll);
    }
    var paths = new Paths(tree, catalog);
    for (var home : homes) {
      var resolution = paths.resolve(steps, home);
      if (resolution.failedAt() == start.size()) {
        names.addAll(resolution.known());
      }
    }
    return names;
  }

  /**
   * Unfolds a creature's body into its parts, whatever is wrong with its brains. Returns null if errors in the body leave the parts unknown.
   */
  public static @Nullable BodyTree unfold(Creature creature, Catalog catalog) {
    var findings = new Findings();
    var params = new Params(creature.getParams(), Map.of(), findings);
    return unfold(creature, new Binder(catalog, params, new GeneTable(creature), findings));
  }

  private static @Nullable BodyTree unfold(Creature creature, Binder binder) {
    var graph = BodyGraph.check(creature, binder);
    return graph == null ? null : BodyTree.unfold(graph, binder.findings());
  }

  private static void checkBrain(
      Creature creature, Circuit circuit, double[] genes, Binder binder) {
    var site =
        creature.getBrains().isEmpty() ? Site.name(creature) : Site.of(creature.getBrains().get(0));
    var range = circuit.settings().at(genes).range("range");
    if (!range.contains(0) || !range.contains(1)) {
      throw new Malformed(site, "a brain's range must include 0 and 1; try -1 .. 1 or 0 .. 1");
    }
    for (var cell : circuit.cells()) {
      var function = cell.function();
      if (function != null) {
        binder.tryOut(function.at(genes), NeuronFunction.class, site);
      }
    }
  }

  private static void warnOfLimits(Anatomy anatomy, BodyTree tree, Findings findings) {
    for (var axis : anatomy.axes()) {
      var joint = tree.nodes().get(anatomy.joints().get(axis.joint()).part()).joint();
      if (joint != null && !axis.limits().contains(0)) {
        findings.warning(
            Site.of(joint.model().getType()),
            "this joint starts at 0, outside its limits, and will be pushed; let them include 0");
      }
    }
  }
}
