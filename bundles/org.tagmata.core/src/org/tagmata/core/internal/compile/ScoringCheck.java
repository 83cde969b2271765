package org.tagmata.core.internal.compile;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.catalog.Word;
import org.tagmata.core.catalog.WordKind;
import org.tagmata.core.internal.check.Findings;
import org.tagmata.core.internal.check.Site;
import org.tagmata.core.internal.trial.Scoring;
import org.tagmata.core.internal.value.Binder;
import org.tagmata.core.internal.value.Params;
import org.tagmata.core.internal.value.Scalar;
import org.tagmata.core.internal.value.Scalars;
import org.tagmata.core.measure.Measure;
import org.tagmata.model.Call;
import org.tagmata.model.EvolveClause;
import org.tagmata.model.FitnessClause;
import org.tagmata.model.RecordClause;
import org.tagmata.model.Sequence;

/**
 * Checks the {@code fitness} and {@code record} clauses of an experiment's stages, and compiles them into a scoring. It gives each distinct call of a measure one name for the whole experiment.
 */
final class ScoringCheck {
  /**
   * The value of a measure's {@code to} parameter that stands for whichever place the script sets.
   */
  private static final String PLACED = "placed";

  private final Binder constants;
  private final Params params;
  private final Map<Arguments, String> names = new HashMap<>();
  private final Map<String, Integer> uses = new HashMap<>();

  /**
   * The scorings so far. Stages with the same clauses share one instance, and so may reuse each other's scores.
   */
  private final Map<List<Object>, Scoring> scorings = new HashMap<>();

  private final Map<Clauses, Map<Call, Arguments>> calls = new HashMap<>();

  ScoringCheck(Binder constants, Params params) {
    this.constants = constants;
    this.params = params;
  }

  Scoring of(Clauses clauses) {
    var watched = watched(clauses);
    var key = new ArrayList<Object>(clauses.all(FitnessClause.class));
    key.addAll(clauses.all(RecordClause.class));
    key.addAll(watched);
    var scoring = compile(clauses, watched);
    key.add(scoring.measures());
    return scorings.computeIfAbsent(key, unused -> scoring);
  }

  /**
   * Returns the calls of measures that have been bound for a stage, in their order.
   */
  Map<Call, Arguments> calls(Clauses clauses) {
    return calls.computeIfAbsent(clauses, unused -> new LinkedHashMap<>());
  }

  /**
   * Returns a binder for the call of a stage's search, whose arguments may name measures.
   */
  Binder forSearch(Clauses clauses) {
    var named =
        new Scalars.Variables() {
          @Override
          public String nameOf(Call call) {
            return name(bind(call, clauses));
          }
        };
    return new Binder(constants.catalog(), params, named, constants.findings());
  }

  /**
   * Returns the calls of measures among the arguments of a stage's search, which every trial must record too.
   */
  private List<Call> watched(Clauses clauses) {
    return clauses.all(EvolveClause.class).stream()
        .flatMap(evolve -> evolve.getSearch().getArguments().stream())
        .map(argument -> constants.follow(argument.getValue()))
        .flatMap(
            each -> each instanceof Sequence list ? list.getElements().stream() : Stream.of(each))
        .map(constants::follow)
        .flatMap(
            each ->
                each instanceof Call call
                        && constants.catalog().find(WordKind.MEASURE, call.getName()).isPresent()
                    ? Stream.of(call)
                    : Stream.empty())
        .toList();
  }

  private Arguments bind(Call call, Clauses clauses) {
    var bound = constants.call(WordKind.MEASURE, call);
    if (bound == null) {
      throw new Findings.Reported();
    }
    var measure = aimed(bound.fixed(), PlacesCheck.placed(clauses));
    constants.tryOut(measure, Measure.class, Site.name(call));
    calls(clauses).put(call, measure);
    return measure;
  }

  /**
   * Replaces a measure's {@code to: placed} by the first of its other choices that the script places, or else by the first of them.
   */
  private static Arguments aimed(Arguments measure, Set<String> placed) {
    var to = measure.word().parameter("to").orElse(null);
    if (to == null || !PLACED.equals(measure.asMap().get("to"))) {
      return measure;
    }
    var places = to.choices().stream().filter(each -> !each.equals(PLACED)).toList();
    return Stream.concat(places.stream().filter(placed::contains), places.stream())
        .findFirst()
        .map(place -> measure.with("to", place))
        .orElse(measure);
  }

  /**
   * Returns the name under which trials record a measure. Further calls of the same word get a number, as in {@code height2}.
   */
  private String name(Arguments measure) {
    return names.computeIfAbsent(
        measure,
        unused -> {
          int use = uses.merge(measure.word().name(), 1, Integer::sum);
          return measure.word().name() + (use == 1 ? "" : use);
        });
  }

  private Scoring compile(Clauses clauses, List<Call> watched) {
    var measures = new Measures(clauses);
    var findings = constants.findings();
    var binder = new Binder(constants.catalog(), params, measures, findings);
    var objectives = new ArrayList<Scalar>();
    var fitness = clauses.one(FitnessClause.class);
    if (fitness.isEmpty()) {
      var distance = constants.catalog().get(WordKind.MEASURE, "distance");
      objectives.add(Scalar.variable(measures.add(Arguments.of(distance))));
    }
    for (var expression :
        fitness.stream().flatMap(each -> each.getObjectives().stream()).toList()) {
      var objective = binder.scalar(expression);
      if (objective != null && objective.isConstant()) {
        findings.error(
            Site.of(expression),
            "this fitness is the same for all; use a measure, such as distance()");
      } else if (objective != null) {
        objectives.add(objective);
      }
    }
    for (var clause : clauses.all(RecordClause.class)) {
      for (var expression : clause.getMeasures()) {
        boolean measure =
            binder.follow(expression) instanceof Call call
                && constants.catalog().find(WordKind.FUNCTION, call.getName()).isEmpty();
        if (binder.scalar(expression) != null && !measure) {
          findings.error(Site.of(expression), "record takes measures alone, such as energy()");
        }
      }
    }
    watched.forEach(call -> measures.add(bind(call, clauses)));
    return new Scoring(List.copyOf(measures.named), List.copyOf(objectives));
  }

  /**
   * Numbers the measures that a stage's expressions call, which are the variables of those expressions.
   */
  private final class Measures implements Scalars.Variables {
    private final List<Scoring.Named> named = new ArrayList<>();
    private final Clauses clauses;

    Measures(Clauses clauses) {
      this.clauses = clauses;
    }

    @Override
    public boolean hasMeasures() {
      return true;
    }

    @Override
    public int measure(Call call, Word word) {
      return add(bind(call, clauses));
    }

    int add(Arguments measure) {
      var entry = new Scoring.Named(name(measure), measure);
      if (!named.contains(entry)) {
        named.add(entry);
      }
      return named.indexOf(entry);
    }
  }
}
