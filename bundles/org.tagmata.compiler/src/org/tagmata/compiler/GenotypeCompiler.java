package org.tagmata.compiler;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.jspecify.annotations.Nullable;
import org.tagmata.compiler.body.BodyGraph;
import org.tagmata.compiler.body.BodyTree;
import org.tagmata.compiler.body.PartNode;
import org.tagmata.compiler.brain.BrainCircuit;
import org.tagmata.compiler.brain.PathEndpoint;
import org.tagmata.compiler.brain.PathResolver;
import org.tagmata.compiler.check.CheckFindings;
import org.tagmata.compiler.check.CheckResult;
import org.tagmata.compiler.codec.ModelCodec;
import org.tagmata.compiler.internal.brain.BrainCompiler;
import org.tagmata.compiler.internal.growth.CollisionFilterCompiler;
import org.tagmata.compiler.value.ArgumentMatcher;
import org.tagmata.compiler.value.BoundCall;
import org.tagmata.compiler.value.CallBinder;
import org.tagmata.compiler.value.NumberLiterals;
import org.tagmata.compiler.value.ParamTable;
import org.tagmata.compiler.value.ScalarCompiler;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.core.catalog.WordKind;
import org.tagmata.core.failure.MalformedGenotypeException;
import org.tagmata.core.failure.ModelLocation;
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
 * Checks a creature's model and compiles it into a genotype. It also answers the questions about a
 * creature's parts and paths that editors and variation operators ask.
 */
public final class GenotypeCompiler {
  private GenotypeCompiler() {}

  /**
   * Checks and compiles a model that has no syntax errors. The genotype keeps the model, so the
   * caller must not change it afterwards.
   */
  public static CheckResult<Genotype> compile(Creature creature, Catalog catalog) {
    var findings = new CheckFindings();
    var table = new GeneTable(creature);
    var params = new ParamTable(creature.getParams(), Map.of(), findings);
    var binder = new CallBinder(catalog, params, table, findings);
    NumberLiterals.checkAll(creature, findings);
    var tree = unfold(creature, binder);
    if (tree == null) {
      return findings.finish(null);
    }
    var collisions = CollisionFilterCompiler.compile(tree, findings);
    var circuit = BrainCompiler.compile(tree, binder, table);
    params.reportUnused();
    if (circuit == null || findings.hasErrors()) {
      return findings.finish(null);
    }
    try {
      var written = table.writtenValues();
      checkBrain(creature, circuit, written, binder);
      var genes =
          table.genes(circuit.settings().evaluate(written).range("weights"), findings.links());
      var genotype = new CompiledStructure(tree, collisions, circuit, table, genes).written();
      warnOfRestOutsideLimits(Phenotype.of(genotype).anatomy(), tree, findings);
      return findings.finish(genotype);
    } catch (MalformedGenotypeException e) {
      findings.error(e.location(), String.valueOf(e.getMessage()));
      return findings.finish(null);
    }
  }

  /**
   * Checks and compiles a copy of a model in which some params have other values.
   *
   * @throws ExperimentOverrides.RefusedException if a value is for a param that the creature does
   *     not have
   */
  public static CheckResult<Genotype> compile(
      Creature creature, Map<String, Expression> values, Catalog catalog) {
    var copy = EcoreUtil.copy(creature);
    var names = copy.getParams().stream().map(Param::getName).toList();
    values.forEach(
        (name, value) -> {
          if (!names.contains(name)) {
            throw new ExperimentOverrides.RefusedException(
                copy.getName() + " has " + CheckFindings.unknown("param", name, names));
          }
          copy.getParams().get(names.indexOf(name)).setValue(EcoreUtil.copy(value));
        });
    return compile(copy, catalog);
  }

  /**
   * Compiles a creature that a person has written, and also warns of likely mistakes: properties
   * without effect, and parts that start inside each other.
   */
  public static CheckResult<Genotype> compileWithAdvice(Creature creature, Catalog catalog) {
    var checked = compile(creature, catalog);
    var genotype = checked.value();
    if (genotype == null) {
      return checked;
    }
    var findings = new CheckFindings();
    checked.problems().forEach(findings::add);
    checked.links().forEach(findings::add);
    IneffectivePropertyCheck.report(findings);
    var overlap = BodyValidator.selfIntersection(Phenotype.of(genotype).anatomy());
    if (overlap != null) {
      findings.warning(
          ModelLocation.nameOf(creature), "as it is written it gets no score: " + overlap);
    }
    return findings.finish(genotype);
  }

  /** Encodes a structure as bytes, for a run folder or another machine. */
  public static byte[] encode(Structure structure) {
    return ((CompiledStructure) structure).encoded();
  }

  /**
   * Decodes and compiles the bytes that {@link #encode} wrote.
   *
   * @throws IllegalArgumentException if they are damaged, or use a word that is not installed
   */
  public static Structure decode(byte[] bytes, Catalog catalog) {
    return compile(ModelCodec.decode(bytes), catalog).orThrow().structure();
  }

  /**
   * Returns, for each part of the anatomy in order, the segment and the joint of the model that it
   * grows from.
   */
  public static List<PartNode> partNodes(Structure structure) {
    return ((CompiledStructure) structure).tree().nodes();
  }

  /**
   * Expands a path of the central brain into one unambiguous path for each signal, actuator or
   * neuron that it names.
   */
  public static List<String> expandPath(Structure structure, Path path, Catalog catalog) {
    var tree = ((CompiledStructure) structure).tree();
    var names = new ArrayList<String>();
    for (var endpoint :
        new PathResolver(tree, catalog).resolve(path.getSteps(), null).endpoints()) {
      if (endpoint instanceof PathEndpoint.SensorEndpoint sensor) {
        names.add(sensor.name());
      } else if (endpoint instanceof PathEndpoint.NeuronEndpoint cell) {
        var ownerPart = cell.home();
        names.add(
            (ownerPart == null ? "" : tree.nameOf(ownerPart) + ".")
                + PathResolver.text(cell.neuron().getTarget()));
      }
    }
    return names;
  }

  /**
   * Returns the {@code hidden} and {@code activation} arguments of a network in a creature that has
   * no errors.
   */
  public static Arguments networkSettings(Creature creature, Neuron network, Catalog catalog) {
    var findings = new CheckFindings();
    var word = catalog.get(WordKind.NEURON, network.getKind());
    var given = ArgumentMatcher.matchArguments(word, network.getArguments(), findings);
    given.keySet().retainAll(Set.of("hidden", "activation"));
    var params = new ParamTable(creature.getParams(), Map.of(), findings);
    var binder = new CallBinder(catalog, params, new ScalarCompiler.Variables() {}, findings);
    return binder.rebind(BoundCall.withDefaults(word), given).fixed();
  }

  /**
   * Returns the names that may follow the first steps of a path, for completion in the editor. Only
   * the body need be free of syntax errors.
   *
   * @param segment the segment in whose brain the path stands, or null for the central brain
   */
  public static Set<String> completePath(
      Creature creature, Catalog catalog, @Nullable String segment, List<Step> start) {
    var tree = unfold(creature, catalog);
    var names = new LinkedHashSet<String>();
    if (tree == null) {
      return names;
    }
    var steps = new ArrayList<>(start);
    steps.add(ModelFactory.eINSTANCE.createStep());
    steps.get(start.size()).setName("");
    var owners = new ArrayList<@Nullable PartNode>();
    if (segment == null) {
      owners.add(null);
    } else {
      tree.copiesOfSegment(segment).forEach(owners::addAll);
    }
    var paths = new PathResolver(tree, catalog);
    for (var ownerPart : owners) {
      var resolution = paths.resolve(steps, ownerPart);
      if (resolution.failedAt() == start.size()) {
        names.addAll(resolution.candidates());
      }
    }
    return names;
  }

  /**
   * Unfolds a creature's body into its parts, whatever is wrong with its brains. Returns null if
   * errors in the body leave the parts unknown.
   */
  public static @Nullable BodyTree unfold(Creature creature, Catalog catalog) {
    var findings = new CheckFindings();
    var params = new ParamTable(creature.getParams(), Map.of(), findings);
    return unfold(creature, new CallBinder(catalog, params, new GeneTable(creature), findings));
  }

  private static @Nullable BodyTree unfold(Creature creature, CallBinder binder) {
    var graph = BodyGraph.compile(creature, binder);
    return graph == null ? null : BodyTree.unfold(graph, binder.findings());
  }

  private static void checkBrain(
      Creature creature, BrainCircuit circuit, double[] genes, CallBinder binder) {
    var location =
        creature.getBrains().isEmpty()
            ? ModelLocation.nameOf(creature)
            : ModelLocation.of(creature.getBrains().get(0));
    var range = circuit.settings().evaluate(genes).range("range");
    if (!range.contains(0) || !range.contains(1)) {
      throw new MalformedGenotypeException(
          location, "a brain's range must include 0 and 1; try -1 .. 1 or 0 .. 1");
    }
    for (var cell : circuit.neurons()) {
      var function = cell.function();
      if (function != null) {
        binder.tryCreate(function.evaluate(genes), NeuronFunction.class, location);
      }
    }
  }

  private static void warnOfRestOutsideLimits(
      Anatomy anatomy, BodyTree tree, CheckFindings findings) {
    for (var axis : anatomy.axes()) {
      var joint = tree.nodes().get(anatomy.joints().get(axis.joint()).part()).joint();
      if (joint != null && !axis.limits().contains(0)) {
        findings.warning(
            ModelLocation.of(joint.model().getType()),
            "this joint starts at 0, outside its limits, and will be pushed; let them include 0");
      }
    }
  }
}
