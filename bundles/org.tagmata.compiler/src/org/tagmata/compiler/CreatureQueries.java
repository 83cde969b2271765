package org.tagmata.compiler;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tagmata.compiler.body.BodyTree;
import org.tagmata.compiler.body.PartNode;
import org.tagmata.compiler.brain.PathEndpoint;
import org.tagmata.compiler.brain.PathResolver;
import org.tagmata.compiler.check.CheckFindings;
import org.tagmata.compiler.value.ArgumentMatcher;
import org.tagmata.compiler.value.BoundCall;
import org.tagmata.compiler.value.CallBinder;
import org.tagmata.compiler.value.ParamTable;
import org.tagmata.compiler.value.ScalarCompiler;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.core.catalog.WordKind;
import org.tagmata.core.failure.ModelLocation;
import org.tagmata.core.search.Structure;
import org.tagmata.model.Creature;
import org.tagmata.model.ModelFactory;
import org.tagmata.model.Neuron;
import org.tagmata.model.Path;
import org.tagmata.model.Step;

/**
 * Answers the questions that editors and variation operators ask about a creature's parts, paths
 * and networks.
 */
public final class CreatureQueries {
  private CreatureQueries() {}

  /**
   * Returns the location of the creature's name in the model that a structure was compiled from.
   */
  public static ModelLocation nameLocation(Structure structure) {
    return ModelLocation.nameOf(((CompiledStructure) structure).tree().graph().model());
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
      } else if (endpoint instanceof PathEndpoint.NeuronEndpoint neuron) {
        var ownerPart = neuron.home();
        names.add(
            (ownerPart == null ? "" : tree.nameOf(ownerPart) + ".")
                + PathResolver.text(neuron.neuron().getTarget()));
      }
    }
    return names;
  }

  /**
   * Returns the {@code hidden}, {@code activation} and {@code normalise} arguments of a network in
   * a creature that has no errors.
   */
  public static Arguments networkSettings(Creature creature, Neuron network, Catalog catalog) {
    var findings = new CheckFindings();
    var word = catalog.get(WordKind.NEURON, network.getKind());
    var given = ArgumentMatcher.matchArguments(word, network.getArguments(), findings);
    given.keySet().retainAll(Set.of("hidden", "activation", "normalise"));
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
      Creature creature,
      Catalog catalog,
      @Nullable String segment,
      List<Step> start,
      PathResolver.Reader reader) {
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
    var paths = new PathResolver(tree, catalog, reader);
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
    return GenotypeCompiler.unfold(
        creature, new CallBinder(catalog, params, new GeneTable(creature), findings));
  }

  /** Returns the parts that a structure unfolds to. */
  public static BodyTree bodyTree(Structure structure) {
    return ((CompiledStructure) structure).tree();
  }
}
