package org.tagmata.runs.internal.report;

import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.tagmata.core.search.Gene;
import org.tagmata.core.search.Structure;
import org.tagmata.runs.internal.store.GenerationRecord;
import org.tagmata.runs.internal.store.Run;
import org.tagmata.runs.internal.store.RunException;
import org.tagmata.runs.internal.store.Specimen;

/**
 * Writes every creature of some runs as CSV, with a row for each creature and a column for each objective, measure and gene.
 */
public final class CreatureTable {
  private static final List<String> FIXED =
      List.of(
          "run",
          "setting",
          "seed",
          "id",
          "generation",
          "stage",
          "creature",
          "parents",
          "fate",
          "failure",
          "trajectory_hash",
          "score");

  /**
   * The number of creatures that are read into memory at once.
   */
  private static final int PAGE = 1000;

  private final Map<String, Integer> columns = new LinkedHashMap<>();

  private CreatureTable() {
    FIXED.forEach(this::add);
  }

  /**
   * Writes the creatures of the generations that are recorded when the call begins, and returns their number.
   * @param label gives the name by which the rows refer to a run
   */
  public static long write(List<Run> runs, Function<Run, String> label, Writer out)
      throws IOException {
    var histories = new ArrayList<List<GenerationRecord>>();
    for (var run : runs) {
      histories.add(run.generations(0));
    }
    var table = new CreatureTable();
    for (var run : runs) {
      table.addResults(run);
    }
    for (var run : runs) {
      run.genes().forEach(gene -> table.add(heading(gene)));
    }
    out.write(Csv.line(List.copyOf(table.columns.keySet())));
    long count = 0;
    for (int i = 0; i < runs.size(); i++) {
      count += table.write(runs.get(i), label.apply(runs.get(i)), histories.get(i), out);
    }
    return count;
  }

  private void addResults(Run run) throws RunException {
    int objectives = run.objectives();
    for (int objective = 1; objective < objectives; objective++) {
      add(objective(objective));
    }
    run.measures().forEach(measure -> add(measure(measure)));
  }

  private void add(String heading) {
    columns.putIfAbsent(heading, columns.size());
  }

  private long write(Run run, String label, List<GenerationRecord> history, Writer out)
      throws IOException {
    long count = history.isEmpty() ? 0 : history.get(history.size() - 1).trials();
    Structure structure = null;
    List<String> genes = List.of();
    for (long from = 1; from <= count; from += PAGE) {
      for (var specimen : run.specimens(from, (int) Math.min(PAGE, count - from + 1))) {
        if (!specimen.genotype().structure().equals(structure)) {
          structure = specimen.genotype().structure();
          genes = structure.genes().stream().map(CreatureTable::heading).toList();
        }
        int stage = history.get(specimen.creature().generation()).stage();
        out.write(Csv.line(row(run, label, run.stages().get(stage).name(), specimen, genes)));
      }
    }
    return count;
  }

  private List<Object> row(
      Run run, String label, String stage, Specimen specimen, List<String> genes) {
    var creature = specimen.creature();
    var result = creature.result();
    var cells =
        new ArrayList<Object>(
            Arrays.asList(
                label,
                run.setting(),
                run.seed(),
                creature.id(),
                creature.generation(),
                stage,
                specimen.genotype().structure().name(),
                creature.parents().stream().map(String::valueOf).collect(Collectors.joining(" ")),
                creature.fate().label(),
                Objects.requireNonNullElse(result.failure(), ""),
                HexFormat.of().toHexDigits(result.trajectoryHash()),
                result.fitness()));
    while (cells.size() < columns.size()) {
      cells.add(Double.NaN);
    }
    for (int i = 1; i < result.objectives().size(); i++) {
      set(cells, objective(i), result.objectives().get(i));
    }
    result.measures().forEach((name, value) -> set(cells, measure(name), value));
    for (int i = 0; i < genes.size(); i++) {
      set(cells, genes.get(i), specimen.genotype().gene(i));
    }
    return cells;
  }

  private void set(List<Object> cells, String heading, double value) {
    cells.set(Objects.requireNonNull(columns.get(heading), heading), value);
  }

  private static String objective(int index) {
    return "score_" + (index + 1);
  }

  // The prefixes keep a measure and a gene of the same name apart, and both from the fixed columns.
  private static String measure(String name) {
    return "measure:" + name;
  }

  private static String heading(Gene gene) {
    return "gene:" + gene.name() + (gene.unit().isEmpty() ? "" : " (" + gene.unit() + ")");
  }
}
