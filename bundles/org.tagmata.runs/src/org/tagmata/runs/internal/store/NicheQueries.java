package org.tagmata.runs.internal.store;

import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.tagmata.runs.store.EliteMap;
import org.tagmata.runs.store.MemberRecord;
import org.tagmata.runs.store.ParetoSplit;
import org.tagmata.runs.store.RunException;
import org.tagmata.runs.store.SpeciesRecord;

/**
 * Reads how a search has divided a population: into species, into the cells of a map of elites, or
 * into a Pareto front and the rest.
 */
public record NicheQueries(RunQueries queries) {
  /**
   * The query for each species' size and best member. With {@code max}, SQLite takes a bare column,
   * here the id, from the row that has the maximum.
   */
  private static final String SPECIES =
      """
      WITH note AS MATERIALIZED (
        SELECT number, CAST(each.value ->> 'species' AS INTEGER) AS species,
          members ->> each.key AS id
        FROM generation, json_each(notes) AS each
        WHERE number >= ?1 AND number % ?2 = 0 AND notes -> '$[0].species' IS NOT NULL)
      SELECT number, species, count(*), id, max(score) FROM note JOIN creature USING (id)
      GROUP BY number, species ORDER BY number, species""";

  public List<SpeciesRecord> species(int from, int stride) throws RunException {
    return queries
        .sql()
        .list(
            SPECIES,
            row ->
                new SpeciesRecord(
                    row.getInt(1),
                    row.getInt(2),
                    row.getInt(3),
                    row.getLong(4),
                    RunQueries.doubleOrNaN(row, 5)),
            from,
            stride);
  }

  public Optional<EliteMap> eliteMap(int generation, UnaryOperator<String> label)
      throws RunException {
    var axes =
        queries
            .sql()
            .first(
                "SELECT arguments FROM stage JOIN generation ON generation.stage = stage.number"
                    + " WHERE generation.number = ? AND notes -> '$[0].cell' IS NOT NULL",
                row -> axes(JsonParser.parseString(row.getString(1)).getAsJsonObject(), label),
                generation)
            .orElse(List.of());
    if (axes.isEmpty()) {
      return Optional.empty();
    }
    var cells = new ArrayList<EliteMap.Cell>();
    for (var member : queries.members(generation)) {
      var note = member.notes().getOrDefault("cell", "");
      if (note.matches("\\d{1,9}(,\\d{1,9}){" + (axes.size() - 1) + "}")) {
        var position = Arrays.stream(note.split(",", -1)).map(Integer::valueOf).toList();
        cells.add(new EliteMap.Cell(position, member.creature()));
      }
    }
    return Optional.of(new EliteMap(axes, List.copyOf(cells)));
  }

  public ParetoSplit paretoSplit(int generation, List<String> objectives) throws RunException {
    var scored =
        queries.members(generation).stream()
            .map(MemberRecord::creature)
            .filter(each -> each.result().failure() == null)
            .distinct()
            .sorted(Comparator.comparingDouble(each -> each.result().fitness()))
            .toList();
    var split =
        scored.stream()
            .collect(
                Collectors.partitioningBy(
                    each -> scored.stream().anyMatch(by -> by.result().dominates(each.result()))));
    return new ParetoSplit(
        objectives, split.getOrDefault(false, List.of()), split.getOrDefault(true, List.of()));
  }

  /**
   * Returns the axes of a map from a search's arguments {@code over}, {@code ranges} and {@code
   * cells}, or none if the search lacks one of them.
   */
  private static List<EliteMap.Axis> axes(JsonObject arguments, UnaryOperator<String> label) {
    if (!arguments.has("over") || !arguments.has("ranges") || !arguments.has("cells")) {
      return List.of();
    }
    var measures = asList(arguments.get("over"));
    var written = asList(arguments.get("ranges"));
    // A single range is stored as a list of two numbers, and not as a list of ranges.
    var ranges = written.get(0).isJsonArray() ? written : List.of(arguments.get("ranges"));
    var counts = asList(arguments.get("cells"));
    var axes = new ArrayList<EliteMap.Axis>();
    for (int i = 0; i < measures.size(); i++) {
      var range = asList(ranges.get(i % ranges.size()));
      axes.add(
          new EliteMap.Axis(
              label.apply(measures.get(i).getAsString()),
              range.get(0).getAsDouble(),
              range.get(1).getAsDouble(),
              counts.get(i % counts.size()).getAsInt()));
    }
    return List.copyOf(axes);
  }

  private static List<JsonElement> asList(JsonElement value) {
    return value.isJsonArray() ? value.getAsJsonArray().asList() : List.of(value);
  }
}
