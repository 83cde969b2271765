package org.tagmata.core.internal.compile;

import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.catalog.WordKind;
import org.tagmata.core.internal.check.Site;
import org.tagmata.core.internal.compile.StagePlan.Ending;
import org.tagmata.core.internal.compile.StagePlan.Keep;
import org.tagmata.core.internal.compile.StagePlan.Reach;
import org.tagmata.core.internal.trial.Conditions;
import org.tagmata.core.internal.value.Binder;
import org.tagmata.core.internal.value.Matching;
import org.tagmata.core.math.Interval;
import org.tagmata.core.search.Aspect;
import org.tagmata.core.search.Genotype;
import org.tagmata.core.search.Search;
import org.tagmata.model.BudgetClause;
import org.tagmata.model.EvolveClause;
import org.tagmata.model.Experiment;
import org.tagmata.model.Expression;
import org.tagmata.model.KeepClause;
import org.tagmata.model.ModelPackage;
import org.tagmata.model.SourceClause;
import org.tagmata.model.UntilClause;

/**
 * Checks the clauses that say how a stage searches, when it ends and which creatures it keeps, and compiles them into a {@link StagePlan}.
 */
record StageCheck(
    Binder binder, Overrides overrides, List<Genotype> founders, List<StagePlan> earlier) {
  private static final int USUAL_GENERATIONS = 100;
  private static final List<String> ASPECTS =
      Arrays.stream(Aspect.values()).map(Aspect::label).toList();

  /**
   * Returns the stage's plan, or null after reporting that its search is missing or unknown.
   */
  @Nullable StagePlan of(String name, Site site, Clauses clauses, Conditions conditions) {
    var ending = ending(clauses);
    var keep = keep(clauses, ending);
    var evolve = clauses.one(EvolveClause.class).orElse(null);
    if (evolve == null) {
      binder
          .findings()
          .error(
              site, "say what evolves and how, as in 'evolve weights, parameters with genetic()'");
      return null;
    }
    var aspects = aspects(evolve);
    var call = evolve.getSearch();
    var word = binder.word(WordKind.SEARCH, call.getName(), Site.name(call));
    if (word == null) {
      return null;
    }
    var variation = new RepertoireCheck(binder);
    var own = call.getArguments().stream().filter(each -> !variation.takes(word, each)).toList();
    var others = call.getArguments().stream().filter(each -> !own.contains(each)).toList();
    var repertoire = variation.of(others, aspects);
    variation.checkFit(others, repertoire, conditions.engine());
    var arguments =
        binder.bind(word, Matching.of(word, own, binder.findings()), Site.name(call)).fixed();
    var population = overrides.population();
    if (population != null && arguments.word().parameter("population").isPresent()) {
      arguments = Overrides.replace(arguments, "population", population);
    } else if (population != null) {
      binder
          .findings()
          .warning(Site.name(call), word.name() + " has no population for --population to replace");
    }
    if (continues(evolve, arguments)) {
      arguments = arguments.with("start", "script");
    }
    var search = binder.tryOut(arguments, Search.class, Site.name(evolve.getSearch()));
    if (search != null) {
      checkAspects(evolve, aspects, search);
    }
    boolean afresh =
        !earlier.isEmpty()
            && repertoire.inheritsChampion()
            && clauses.own().contains(evolve)
            && "random".equals(arguments.asMap().get("start"));
    return new StagePlan(name, conditions, aspects, repertoire, arguments, ending, keep, afresh);
  }

  /**
   * Returns whether the experiment starts from a folder of creatures, and the search does not say how to start. The creatures' genes are then kept, and not drawn at random.
   */
  private static boolean continues(EvolveClause evolve, Arguments search) {
    var owner = evolve.eContainer();
    var experiment = (Experiment) (owner instanceof Experiment ? owner : owner.eContainer());
    return search
            .word()
            .parameter("start")
            .filter(each -> each.choices().contains("script"))
            .isPresent()
        && evolve.getSearch().getArguments().stream()
            .noneMatch(each -> "start".equals(each.getName()))
        && Clauses.of(experiment.getClauses(), SourceClause.class).stream()
            .map(SourceClause::getFile)
            .anyMatch(file -> file != null && !file.toLowerCase(Locale.ROOT).endsWith(".creature"));
  }

  private Set<Aspect> aspects(EvolveClause evolve) {
    var aspects = EnumSet.noneOf(Aspect.class);
    for (int i = 0; i < evolve.getAspects().size(); i++) {
      var name = evolve.getAspects().get(i);
      if (ASPECTS.contains(name)) {
        aspects.add(Aspect.values()[ASPECTS.indexOf(name)]);
      } else {
        binder.findings().unknown(aspectSite(evolve, i), "thing to evolve", name, ASPECTS);
      }
    }
    return Collections.unmodifiableSet(aspects);
  }

  private void checkAspects(EvolveClause evolve, Set<Aspect> aspects, Search search) {
    var able = search.aspects().stream().sorted().map(Aspect::label).toList();
    for (int i = 0; i < evolve.getAspects().size(); i++) {
      var name = evolve.getAspects().get(i);
      if (!able.contains(name)) {
        binder
            .findings()
            .error(
                aspectSite(evolve, i),
                "%s cannot change the %s; it evolves %s"
                    .formatted(evolve.getSearch().getName(), name, String.join(" and ", able)));
      }
    }
    boolean variable =
        aspects.contains(Aspect.WIRING)
            || aspects.contains(Aspect.BODY)
            || earlier.stream().anyMatch(StagePlan::changesStructure)
            || founders.stream()
                .flatMap(each -> each.structure().genes().stream())
                .anyMatch(gene -> aspects.contains(gene.aspect()));
    // A creature that is substituted for the experiment's own is only simulated, so it needs no
    // genes.
    if (!variable && overrides.creature() == null && !founders.isEmpty()) {
      binder
          .findings()
          .error(
              aspectSite(evolve, 0),
              aspects.contains(Aspect.PARAMETERS)
                  ? "the creature has nothing to evolve; give a number a range, as in '0.5 in 0.2 .. 0.9'"
                  : "the creature has no weights to evolve; give it a brain, or evolve parameters");
    }
  }

  static Site aspectSite(EvolveClause evolve, int index) {
    return new Site(evolve, ModelPackage.Literals.EVOLVE_CLAUSE__ASPECTS, index);
  }

  private Ending ending(Clauses clauses) {
    var budgets = clauses.all(BudgetClause.class);
    int generations = budgets.isEmpty() ? USUAL_GENERATIONS : 0;
    int trials = 0;
    for (var budget : budgets) {
      int amount = count(budget.getUnit(), budget.getAmount());
      switch (budget.getUnit()) {
        case "generations", "generation" -> generations = amount;
        case "trials", "trial" -> trials = amount;
        default ->
            binder
                .findings()
                .unknown(
                    Site.of(budget, "unit"),
                    "budget",
                    budget.getUnit(),
                    List.of("generations", "trials"));
      }
    }
    int stagnation = 0;
    Reach reach = null;
    for (var until : clauses.all(UntilClause.class)) {
      if (until.getScore() != null) {
        double share = binder.number("the share", "%", new Interval(0, 1), until.getAmount());
        reach = new Reach(share, binder.number("the score", "", Interval.ALL, until.getScore()));
      } else if (until.getUnit().equals("generations")) {
        stagnation = count("generations", until.getAmount());
      } else {
        binder
            .findings()
            .unknown(Site.of(until, "unit"), "count", until.getUnit(), List.of("generations"));
      }
    }
    var replaced = overrides.generations();
    if (replaced != null && replaced < 1) {
      throw new Overrides.Refused("generations must be at least 1, not " + replaced);
    }
    return replaced == null
        ? new Ending(generations, trials, stagnation, reach)
        : new Ending(replaced, 0, stagnation, reach);
  }

  private Keep keep(Clauses clauses, Ending ending) {
    var keep = clauses.one(KeepClause.class).orElse(null);
    var reach = ending.reach();
    if (keep != null && keep.getCount() != null) {
      return new Keep.Best(count("keep best", keep.getCount()));
    }
    if (keep != null && reach == null) {
      binder
          .findings()
          .error(
              Site.of(keep),
              "'keep those' needs a score to reach; add 'until 5% reach 1' before it");
    }
    return keep == null || reach == null ? new Keep.All() : new Keep.Reached(reach.score());
  }

  private int count(String name, Expression amount) {
    return binder.count(name, amount, 1, 2_000_000_000);
  }
}
