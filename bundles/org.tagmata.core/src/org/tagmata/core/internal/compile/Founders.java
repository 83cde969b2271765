package org.tagmata.core.internal.compile;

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
import org.tagmata.core.catalog.Catalog;
import org.tagmata.core.internal.check.Findings;
import org.tagmata.core.internal.check.Limits;
import org.tagmata.core.internal.check.Problem;
import org.tagmata.core.internal.check.Site;
import org.tagmata.core.internal.codec.ModelCodec;
import org.tagmata.core.internal.value.Params;
import org.tagmata.core.search.Gene;
import org.tagmata.core.search.Genotype;
import org.tagmata.core.search.Structure;
import org.tagmata.model.Argument;
import org.tagmata.model.Creature;
import org.tagmata.model.Experiment;
import org.tagmata.model.Expression;
import org.tagmata.model.Param;
import org.tagmata.model.Reference;
import org.tagmata.model.SourceClause;

/**
 * Compiles the founders, which are the creatures that an experiment starts from. It applies the values that the experiment and the command give for the creatures' params.
 */
final class Founders {
  private final Experiment experiment;
  private final Overrides overrides;
  private final @Nullable SourceClause clause;
  private final Catalog catalog;
  private final Params params;
  private final Findings findings;
  private final Set<Param> open = new HashSet<>();
  private final Map<Shape, Structure> structures = new HashMap<>();
  private int inlined;

  Founders(
      Experiment experiment,
      Overrides overrides,
      Catalog catalog,
      Params params,
      Findings findings) {
    this.experiment = experiment;
    this.overrides = overrides;
    clause =
        Clauses.of(experiment.getClauses(), SourceClause.class).stream().findFirst().orElse(null);
    this.catalog = catalog;
    this.params = params;
    this.findings = findings;
  }

  /**
   * Returns the genotypes of the founders that have no errors. A problem in a creature is reported at its location in that creature's own script.
   */
  List<Genotype> compile(Sources sources) {
    var founders = new ArrayList<Genotype>();
    if (clause == null) {
      var blank = adapt(Blank.of(experiment.getName(), catalog));
      return blank == null ? List.of() : List.of(blank);
    }
    for (var creature : sources.find(clause, findings)) {
      if (clause.getName() != null) {
        findings.link(Site.name(clause), creature);
      }
      var checked = Genotypes.compile(creature, catalog);
      checked.problems().forEach(findings::add);
      var genotype = checked.value();
      if (genotype != null && !(arguments().isEmpty() && ownParams().isEmpty())) {
        genotype = withArguments(creature, arguments(), ownParams());
      }
      if (genotype != null) {
        founders.add(shared(genotype));
      }
    }
    return List.copyOf(founders);
  }

  /**
   * Gives one shared structure to founders that differ only in the values of their genes, so that crossover can combine them.
   */
  private Genotype shared(Genotype genotype) {
    var structure = genotype.structure();
    double[] lows = structure.genes().stream().mapToDouble(gene -> gene.range().low()).toArray();
    var shape =
        new Shape(structure.genes(), ByteBuffer.wrap(ModelCodec.encode(structure.express(lows))));
    return new Genotype(structures.computeIfAbsent(shape, unused -> structure), genotype.genes());
  }

  /**
   * Identifies a structure by its genes and its encoded model, with every gene set to its lowest value.
   */
  private record Shape(List<Gene> genes, ByteBuffer model) {}

  /**
   * Adapts a creature that is substituted for the experiment's own. Its genes keep their values, except where a param that the command sets reaches them. Returns null after an error.
   */
  @Nullable Genotype adapt(Genotype standIn) {
    var changed = new HashSet<>(overrides.params().keySet());
    changed.removeAll(Objects.requireNonNullElse(overrides.recorded(), Set.<String>of()));
    var reached =
        arguments().stream().filter(each -> ParamUses.reads(experiment, each, changed)).toList();
    var own = ownParams();
    own.keySet().retainAll(changed);
    if (reached.isEmpty() && own.isEmpty()) {
      return standIn;
    }
    var creature = standIn.toCreature();
    for (var argument : reached) {
      if (!names(creature).contains(argument.getName())) {
        throw new Overrides.Refused(
            "--set would change the creature's param '%s', which %s does not have"
                .formatted(argument.getName(), creature.getName()));
      }
    }
    return withArguments(creature, reached, own);
  }

  private List<Argument> arguments() {
    return clause == null ? List.of() : clause.getArguments();
  }

  /**
   * Returns the values that the command sets for names that are not params of the experiment, and so must be the creature's.
   */
  private Map<String, Expression> ownParams() {
    var own = new LinkedHashMap<>(overrides.params());
    own.keySet().removeAll(params.names());
    return own;
  }

  private static List<String> names(Creature creature) {
    return creature.getParams().stream().map(Param::getName).toList();
  }

  private @Nullable Genotype withArguments(
      Creature creature, List<Argument> arguments, Map<String, Expression> own) {
    var names = names(creature);
    var values = new LinkedHashMap<String, Expression>();
    try {
      for (var argument : arguments) {
        int index = names.indexOf(argument.getName());
        if (index < 0) {
          findings.unknown(
              Site.name(argument), creature.getName() + " param", argument.getName(), names);
        } else if (values.containsKey(argument.getName())) {
          findings.error(
              Site.name(argument), "'" + argument.getName() + "' is given twice; remove one");
        } else {
          findings.link(Site.name(argument), creature.getParams().get(index));
          values.put(argument.getName(), inline(argument.getValue()));
        }
      }
    } catch (Findings.Reported e) {
      return null;
    }
    for (var name : own.keySet()) {
      if (!names.contains(name)) {
        var known = Stream.concat(params.names().stream(), names.stream()).toList();
        throw new Overrides.Refused(
            experiment.getName() + " has " + Findings.unknown("param", name, known));
      }
    }
    values.putAll(own);
    if (findings.failed()) {
      return null;
    }
    var checked = Genotypes.compile(creature, values, catalog);
    checked.problems().stream()
        .filter(Problem::error)
        .forEach(problem -> findings.error(site(), "with these arguments, " + problem.message()));
    return checked.value();
  }

  private Site site() {
    return clause == null ? Site.name(experiment) : Site.of(clause);
  }

  /**
   * Returns a copy of an expression with the experiment's params inlined, so that the creature's model stands alone.
   */
  private Expression inline(Expression expression) {
    var param = params.find(expression);
    if (param != null) {
      if (!open.add(param)) {
        throw params.circular(param);
      }
      if (++inlined > Limits.DEPTH) {
        throw findings.refuse(
            site(),
            "these arguments use params more than "
                + Limits.text(Limits.DEPTH)
                + " times; simplify them");
      }
      var value = inline(params.valueOf(param));
      open.remove(param);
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
