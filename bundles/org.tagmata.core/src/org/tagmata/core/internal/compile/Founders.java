package org.tagmata.core.internal.compile;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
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
import org.tagmata.model.Creature;
import org.tagmata.model.Expression;
import org.tagmata.model.Param;
import org.tagmata.model.Reference;
import org.tagmata.model.SourceClause;

/** Compiles the creatures that an experiment starts from, with the params that it replaces. */
final class Founders {
  private final SourceClause clause;
  private final Catalog catalog;
  private final Params params;
  private final Findings findings;
  private final Set<Param> open = new HashSet<>();
  private final Map<Shape, Structure> structures = new HashMap<>();
  private int inlined;

  Founders(SourceClause clause, Catalog catalog, Params params, Findings findings) {
    this.clause = clause;
    this.catalog = catalog;
    this.params = params;
    this.findings = findings;
  }

  /** The genotypes of those that have no errors. A creature's problems keep their own sites. */
  List<Genotype> compile(Sources sources) {
    var founders = new ArrayList<Genotype>();
    for (var creature : sources.find(clause, findings)) {
      if (clause.getName() != null) {
        findings.link(Site.name(clause), creature);
      }
      var checked = Genotypes.compile(creature, catalog);
      checked.problems().forEach(findings::add);
      var genotype = checked.value();
      if (genotype != null && !clause.getArguments().isEmpty()) {
        genotype = withArguments(creature);
      }
      if (genotype != null) {
        founders.add(shared(genotype));
      }
    }
    return founders;
  }

  /** Scripts that differ only in the values of their genes get one structure, and so can cross. */
  private Genotype shared(Genotype genotype) {
    var structure = genotype.structure();
    double[] lows = structure.genes().stream().mapToDouble(gene -> gene.range().low()).toArray();
    var shape =
        new Shape(structure.genes(), ByteBuffer.wrap(ModelCodec.encode(structure.express(lows))));
    return new Genotype(structures.computeIfAbsent(shape, unused -> structure), genotype.genes());
  }

  private record Shape(List<Gene> genes, ByteBuffer model) {}

  private @Nullable Genotype withArguments(Creature creature) {
    var names = creature.getParams().stream().map(Param::getName).toList();
    var copy = EcoreUtil.copy(creature);
    var given = new HashSet<String>();
    for (var argument : clause.getArguments()) {
      int index = names.indexOf(argument.getName());
      if (index < 0) {
        findings.unknown(
            Site.name(argument), creature.getName() + " param", argument.getName(), names);
      } else if (!given.add(argument.getName())) {
        findings.error(
            Site.name(argument), "'" + argument.getName() + "' is given twice; remove one");
      } else {
        findings.link(Site.name(argument), creature.getParams().get(index));
        try {
          copy.getParams().get(index).setValue(inline(argument.getValue()));
        } catch (Findings.Reported e) {
          return null;
        }
      }
    }
    if (findings.failed()) {
      return null;
    }
    var checked = Genotypes.compile(copy, catalog);
    checked.problems().stream()
        .filter(Problem::error)
        .forEach(
            problem ->
                findings.error(Site.of(clause), "with these arguments, " + problem.message()));
    return checked.value();
  }

  /** A copy with the experiment's params written out, so that the creature stands alone. */
  private Expression inline(Expression expression) {
    var param = params.find(expression);
    if (param != null) {
      if (!open.add(param)) {
        throw params.circular(param);
      }
      if (++inlined > Limits.DEPTH) {
        throw findings.refuse(
            Site.of(clause),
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
