package org.tagmata.experiment.internal;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.tagmata.compiler.check.NameLink;
import org.tagmata.compiler.value.BoundCall;
import org.tagmata.compiler.value.CallBinder;
import org.tagmata.core.catalog.Parameter;
import org.tagmata.core.catalog.Word;
import org.tagmata.core.catalog.WordKind;
import org.tagmata.core.failure.ModelLocation;
import org.tagmata.core.math.Interval;
import org.tagmata.core.math.Vec3;
import org.tagmata.model.Call;
import org.tagmata.model.Expression;
import org.tagmata.model.PlaceClause;
import org.tagmata.trial.conditions.PlaceDistribution;

/**
 * Checks the {@code place} clauses of a stage, and compiles them into placements. A stage moves the
 * places that it names, and inherits the others.
 */
record PlacementCompiler(CallBinder binder) {
  /**
   * Returns how many repeats of a trial it takes to use every listed point. Food does not count,
   * because its points are used in turn within one trial.
   */
  static int longestPointList(Map<String, PlaceDistribution> places) {
    int longest = 1;
    for (var place : places.entrySet()) {
      if (place.getValue() instanceof PlaceDistribution.ListedPoints listed
          && !place.getKey().equals("food")) {
        longest = Math.max(longest, listed.points().size());
      }
    }
    return longest;
  }

  /**
   * Returns the names of the places that a stage's clauses set. Placing food also sets the goal.
   */
  static Set<String> placedNames(StageClauses clauses) {
    var names = new TreeSet<String>();
    for (var block : List.of(clauses.inherited(), clauses.own())) {
      StageClauses.ofType(block, PlaceClause.class).forEach(place -> names.add(place.getName()));
    }
    if (names.contains("food")) {
      names.add("goal");
    }
    return names;
  }

  Map<String, PlaceDistribution> compile(StageClauses clauses) {
    var word = binder.catalog().get(WordKind.BLOCK, "place");
    var findings = binder.findings();
    var names = word.parameters().stream().map(Parameter::name).toList();
    var places = new LinkedHashMap<String, PlaceDistribution>();
    for (var name : names) {
      var defaultPoints = BoundCall.withDefaults(word).fixed().list(name, Vec3.class);
      if (!defaultPoints.isEmpty()) {
        places.put(name, new PlaceDistribution.ListedPoints(defaultPoints));
      }
    }
    PlaceClause food = null;
    for (var block : List.of(clauses.inherited(), clauses.own())) {
      for (var place : StageClauses.ofType(block, PlaceClause.class)) {
        var parameter = word.parameter(place.getName());
        if (parameter.isEmpty()) {
          findings.unknown(ModelLocation.nameOf(place), "place", place.getName(), names);
        } else {
          findings.add(
              new NameLink.ToParameter(ModelLocation.nameOf(place), word, parameter.get()));
          places.put(place.getName(), placement(word, place.getName(), place.getAt()));
          food = place.getName().equals("food") ? place : food;
        }
      }
    }
    if (food != null && !places.containsKey("nest")) {
      findings.error(ModelLocation.of(food), "food needs a nest; add 'place nest at (0, 0, 0)'");
    }
    return Collections.unmodifiableMap(places);
  }

  private PlaceDistribution placement(Word word, String name, Expression at) {
    if (binder.followParams(at) instanceof Call call) {
      var bound = call.getName().equals("around") ? binder.bindCall(WordKind.BLOCK, call) : null;
      if (bound != null) {
        var around = bound.fixed();
        return new PlaceDistribution.AroundOrigin(
            around.range("distance"),
            around.range("bearing"),
            around.has("height") ? around.range("height") : new Interval(0, 0));
      }
      binder
          .findings()
          .unknown(ModelLocation.nameOf(call), "way to place", call.getName(), List.of("around"));
      return new PlaceDistribution.ListedPoints(List.of(Vec3.ZERO));
    }
    var points =
        binder
            .rebind(BoundCall.withDefaults(word), Map.of(name, at))
            .fixed()
            .list(name, Vec3.class);
    if (points.isEmpty() && !binder.findings().hasErrors()) {
      binder
          .findings()
          .error(ModelLocation.of(at), "this list is empty; give a point, such as (5, 0, 0)");
    }
    return new PlaceDistribution.ListedPoints(points.isEmpty() ? List.of(Vec3.ZERO) : points);
  }
}
