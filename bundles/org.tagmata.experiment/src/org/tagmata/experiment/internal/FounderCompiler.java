package org.tagmata.experiment.internal;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.jspecify.annotations.Nullable;
import org.tagmata.compiler.GenotypeCodec;
import org.tagmata.compiler.GenotypeCompiler;
import org.tagmata.compiler.check.CheckFindings;
import org.tagmata.compiler.check.ScriptLimits;
import org.tagmata.compiler.check.ScriptProblem;
import org.tagmata.compiler.check.SpellingSuggester;
import org.tagmata.compiler.value.ParamTable;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.core.failure.ModelLocation;
import org.tagmata.core.search.Gene;
import org.tagmata.core.search.Genotype;
import org.tagmata.core.search.Structure;
import org.tagmata.experiment.CreatureResolver;
import org.tagmata.experiment.ExperimentCompiler;
import org.tagmata.experiment.ExperimentOverrides;
import org.tagmata.experiment.ParamDependencies;
import org.tagmata.model.Argument;
import org.tagmata.model.Creature;
import org.tagmata.model.Experiment;
import org.tagmata.model.Expression;
import org.tagmata.model.Param;
import org.tagmata.model.Reference;
import org.tagmata.model.SourceClause;

/**
 * Compiles the founders, which are the creatures that an experiment starts from. It applies the
 * values that the experiment and the command give for the creatures' params.
 */
public final class FounderCompiler {
  private final Experiment experiment;
  private final ExperimentOverrides overrides;
  private final @Nullable SourceClause clause;
  private final Catalog catalog;
  private final ParamTable params;
  private final CheckFindings findings;
  private final Set<Param> paramsInProgress = new HashSet<>();
  private final Map<StructureKey, Structure> structures = new HashMap<>();
  private int inlinedCount;

  public FounderCompiler(
      Experiment experiment,
      ExperimentOverrides overrides,
      Catalog catalog,
      ParamTable params,
      CheckFindings findings) {
    this.experiment = experiment;
    this.overrides = overrides;
    clause =
        StageClauses.ofType(experiment.getClauses(), SourceClause.class).stream()
            .findFirst()
            .orElse(null);
    this.catalog = catalog;
    this.params = params;
    this.findings = findings;
  }

  /**
   * Returns the genotypes of the founders that have no errors. A problem in a creature is reported
   * at its location in that creature's own script.
   */
  public List<Genotype> compile(CreatureResolver resolver) {
    var founders = new ArrayList<Genotype>();
    if (clause == null) {
      var placeholder = adaptSubstitute(PlaceholderCreature.create(experiment.getName(), catalog));
      return placeholder == null ? List.of() : List.of(placeholder);
    }
    for (var creature : resolver.find(clause, findings)) {
      if (clause.getName() != null) {
        findings.link(ModelLocation.nameOf(clause), creature);
      }
      var checked = GenotypeCompiler.compile(creature, catalog);
      checked.problems().forEach(findings::add);
      var genotype = checked.value();
      if (genotype != null && !(arguments().isEmpty() && creatureParamOverrides().isEmpty())) {
        genotype = withArguments(creature, arguments(), creatureParamOverrides());
      }
      if (genotype != null) {
        founders.add(withSharedStructure(genotype));
      }
    }
    return List.copyOf(founders);
  }

  /**
   * Gives one shared structure to founders that differ only in the values of their genes, so that
   * crossover can combine them.
   */
  private Genotype withSharedStructure(Genotype genotype) {
    var structure = genotype.structure();

    var key =
        new StructureKey(
            structure.genes(), ByteBuffer.wrap(GenotypeCodec.encodeIgnoringGeneValues(structure)));
    return new Genotype(structures.computeIfAbsent(key, unused -> structure), genotype.genes());
  }

  /**
   * Identifies a structure by its genes and its encoded model, with every gene set to its lowest
   * value.
   */
  private record StructureKey(List<Gene> genes, ByteBuffer model) {}

  /**
   * Adapts a creature that is substituted for the experiment's own. Its genes keep their values,
   * except where a param that the command sets reaches them. Returns null after an error.
   */
  public @Nullable Genotype adaptSubstitute(Genotype substitute) {
    var changed = new HashSet<>(overrides.params().keySet());
    changed.removeAll(Objects.requireNonNullElse(overrides.recordedParams(), Set.<String>of()));
    var affected =
        arguments().stream()
            .filter(each -> ParamDependencies.dependsOn(experiment, each, changed))
            .toList();
    var creatureOverrides = creatureParamOverrides();
    creatureOverrides.keySet().retainAll(changed);
    if (affected.isEmpty() && creatureOverrides.isEmpty()) {
      return substitute;
    }
    var creature = substitute.toCreature();
    for (var argument : affected) {
      if (!paramNames(creature).contains(argument.getName())) {
        throw new ExperimentOverrides.RefusedException(
            "--set would change the creature's param '%s', which %s does not have"
                .formatted(argument.getName(), creature.getName()));
      }
    }
    return withArguments(creature, affected, creatureOverrides);
  }

  private List<Argument> arguments() {
    return clause == null ? List.of() : clause.getArguments();
  }

  /**
   * Returns the values that the command sets for names that are not params of the experiment, and
   * so must be the creature's.
   */
  private Map<String, Expression> creatureParamOverrides() {
    var creatureOverrides = new LinkedHashMap<>(overrides.params());
    creatureOverrides.keySet().removeAll(params.names());
    return creatureOverrides;
  }

  private static List<String> paramNames(Creature creature) {
    return creature.getParams().stream().map(Param::getName).toList();
  }

  private @Nullable Genotype withArguments(
      Creature creature, List<Argument> arguments, Map<String, Expression> creatureOverrides) {
    var names = paramNames(creature);
    var values = new LinkedHashMap<String, Expression>();
    try {
      for (var argument : arguments) {
        int index = names.indexOf(argument.getName());
        if (index < 0) {
          findings.unknown(
              ModelLocation.nameOf(argument),
              creature.getName() + " param",
              argument.getName(),
              names);
        } else if (values.containsKey(argument.getName())) {
          findings.error(
              ModelLocation.nameOf(argument),
              "'" + argument.getName() + "' is given twice; remove one");
        } else {
          findings.link(ModelLocation.nameOf(argument), creature.getParams().get(index));
          values.put(argument.getName(), inline(argument.getValue()));
        }
      }
    } catch (CheckFindings.AlreadyReported e) {
      return null;
    }
    for (var name : creatureOverrides.keySet()) {
      if (!names.contains(name)) {
        var known = Stream.concat(params.names().stream(), names.stream()).toList();
        throw new ExperimentOverrides.RefusedException(
            experiment.getName()
                + " has "
                + SpellingSuggester.describeUnknown("param", name, known));
      }
    }
    values.putAll(creatureOverrides);
    if (findings.hasErrors()) {
      return null;
    }
    var checked = ExperimentCompiler.compileCreature(creature, values, catalog);
    checked.problems().stream()
        .filter(ScriptProblem::error)
        .forEach(
            problem -> findings.error(location(), "with these arguments, " + problem.message()));
    return checked.value();
  }

  private ModelLocation location() {
    return clause == null ? ModelLocation.nameOf(experiment) : ModelLocation.of(clause);
  }

  /**
   * Returns a copy of an expression with the experiment's params inlined, so that the creature's
   * model stands alone.
   */
  private Expression inline(Expression expression) {
    var param = params.find(expression);
    if (param != null) {
      if (!paramsInProgress.add(param)) {
        throw params.reportCircular(param);
      }
      if (++inlinedCount > ScriptLimits.MAX_DEPTH) {
        throw findings.abort(
            location(),
            "these arguments use params more than "
                + ScriptLimits.format(ScriptLimits.MAX_DEPTH)
                + " times; simplify them");
      }
      var value = inline(params.valueOf(param));
      paramsInProgress.remove(param);
      return value;
    }
    var copier = new EcoreUtil.Copier();
    var copy = (Expression) copier.copy(expression);
    expression
        .eAllContents()
        .forEachRemaining(
            element -> {
              if (element instanceof Reference reference && params.find(reference) != null) {
                EcoreUtil.replace(copier.get(reference), inline(reference));
              }
            });
    return copy;
  }
}
