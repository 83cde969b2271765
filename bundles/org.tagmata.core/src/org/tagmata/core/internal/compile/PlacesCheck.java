package org.tagmata.core.internal.compile;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.tagmata.core.catalog.Parameter;
import org.tagmata.core.catalog.Word;
import org.tagmata.core.catalog.WordKind;
import org.tagmata.core.internal.check.Link;
import org.tagmata.core.internal.check.Site;
import org.tagmata.core.internal.trial.Placement;
import org.tagmata.core.internal.value.Binder;
import org.tagmata.core.internal.value.Bound;
import org.tagmata.core.math.Interval;
import org.tagmata.core.math.Vec3;
import org.tagmata.model.Call;
import org.tagmata.model.Expression;
import org.tagmata.model.PlaceClause;

/**
 * Checks the {@code place} clauses of a stage, and compiles them into placements. A stage moves the places that it names, and inherits the others.
 */
record PlacesCheck(Binder binder) {
  /**
   * Returns how many repeats of a trial it takes to use every listed point. Food does not count, because its points are used in turn within one trial.
   */
  static int longestList(Map<String, Placement> places) {
    int longest = 1;
    for (var place : places.entrySet()) {
      if (place.getValue() instanceof Placement.Listed listed && !place.getKey().equals("food")) {
        longest = Math.max(longest, listed.points().size());
      }
    }
    return longest;
  }

  /**
   * Returns the names of the places that a stage's clauses set. Placing food also sets the goal.
   */
  static Set<String> placed(Clauses clauses) {
    var names = new TreeSet<String>();
    for (var block : List.of(clauses.inherited(), clauses.own())) {
      Clauses.of(block, PlaceClause.class).forEach(place -> names.add(place.getName()));
    }
    if (names.contains("food")) {
      names.add("goal");
    }
    return names;
  }

  Map<String, Placement> of(Clauses clauses) {
    var word = binder.catalog().get(WordKind.BLOCK, "place");
    var findings = binder.findings();
    var names = word.parameters().stream().map(Parameter::name).toList();
    var places = new LinkedHashMap<String, Placement>();
    for (var name : names) {
      var usual = Bound.of(word).fixed().list(name, Vec3.class);
      if (!usual.isEmpty()) {
        places.put(name, new Placement.Listed(usual));
      }
    }
    PlaceClause food = null;
    for (var block : List.of(clauses.inherited(), clauses.own())) {
      for (var place : Clauses.of(block, PlaceClause.class)) {
        var parameter = word.parameter(place.getName());
        if (parameter.isEmpty()) {
          findings.unknown(Site.name(place), "place", place.getName(), names);
        } else {
          findings.add(new Link.ToParameter(Site.name(place), word, parameter.get()));
          places.put(place.getName(), placement(word, place.getName(), place.getAt()));
          food = place.getName().equals("food") ? place : food;
        }
      }
    }
    if (food != null && !places.containsKey("nest")) {
      findings.error(Site.of(food), "food needs a nest; add 'place nest at (0, 0, 0)'");
    }
    return Collections.unmodifiableMap(places);
  }

  private Placement placement(Word word, String name, Expression at) {
    if (binder.follow(at) instanceof Call call) {
      var bound = call.getName().equals("around") ? binder.call(WordKind.BLOCK, call) : null;
      if (bound != null) {
        var around = bound.fixed();
        return new Placement.Around(
            around.range("distance"),
            around.range("bearing"),
            around.has("height") ? around.range("height") : new Interval(0, 0));
      }
      binder.findings().unknown(Site.name(call), "way to place", call.getName(), List.of("around"));
      return new Placement.Listed(List.of(Vec3.ZERO));
    }
    var points = binder.replace(Bound.of(word), Map.of(name, at)).fixed().list(name, Vec3.class);
    if (points.isEmpty() && !binder.findings().failed()) {
      binder.findings().error(Site.of(at), "this list is empty; give a point, such as (5, 0, 0)");
    }
    return new Placement.Listed(points.isEmpty() ? List.of(Vec3.ZERO) : points);
  }
}
