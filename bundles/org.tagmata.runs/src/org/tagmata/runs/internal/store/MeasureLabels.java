package org.tagmata.runs.internal.store;

import com.google.gson.Gson;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.core.catalog.WordKind;
import org.tagmata.runs.store.RunException;
import org.tagmata.trial.conditions.TrialScoring;

/**
 * Reads the labels of a run's measures. A run records each measure under a short name, and its
 * label is the call with its arguments.
 */
public final class MeasureLabels {
  private MeasureLabels() {}

  /**
   * Returns a label such as {@code reached(to: goal)} for each recorded name whose measure is
   * installed.
   */
  public static Map<String, String> read(SqlConnection sql) throws RunException {
    var labels = new HashMap<String, String>();
    var query =
        "SELECT description -> 'measures' FROM conditions WHERE id IN (SELECT number FROM stage)";
    for (var measures :
        sql.list(query, row -> JsonParser.parseString(row.getString(1)).getAsJsonObject())) {
      measures
          .asMap()
          .forEach(
              (name, call) ->
                  arguments(call.getAsJsonObject())
                      .ifPresent(
                          found ->
                              labels.put(
                                  name, new TrialScoring.RecordedMeasure(name, found).label())));
    }
    return Map.copyOf(labels);
  }

  private static Optional<Arguments> arguments(JsonObject call) {
    var given = call.getAsJsonObject("arguments");
    return Catalog.installed()
        .find(WordKind.MEASURE, call.get("word").getAsString())
        .map(
            word -> {
              var arguments = Arguments.of(word);
              for (var parameter : word.parameters()) {
                if (given.has(parameter.name())) {
                  arguments =
                      arguments.with(
                          parameter.name(),
                          new Gson().fromJson(given.get(parameter.name()), Object.class));
                }
              }
              return arguments;
            });
  }
}
