package org.tagmata.runs.internal.store;

import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.internal.compile.Plan;
import org.tagmata.core.internal.trial.Conditions;
import org.tagmata.core.search.Gene;
import org.tagmata.core.search.Genotype;
import org.tagmata.dsl.internal.print.Printer;
import org.tagmata.model.value.Numbers;

/**
 * Reads a run folder, which another process may be writing, or which may be read-only.
 *
 * <p>Each call sees the run as it then stands, and holds nothing open afterwards. So there is
 * nothing to close, any thread may call, and the folder may be deleted. To follow a run, poll
 * {@link #status}, and fetch what is new with {@link #generations} and {@link #scores}.
 */
public final class Run {
  private final Path folder;
  private final Heading heading;
  private final List<StageRecord> stages;
  private final Map<String, String> labels;
  private final Genomes genomes = new Genomes();
  private @Nullable Plan plan;

  private Run(Path folder, Heading heading, List<StageRecord> stages, Map<String, String> labels) {
    this.labels = labels;
    this.folder = folder;
    this.heading = heading;
    this.stages = stages;
  }

  /** Whether the folder claims to be a run; {@link #open} says if it is a sound one. */
  public static boolean isRun(Path folder) {
    return Files.exists(folder.resolve(Database.NAME));
  }

  /** Opens a run by its folder, or by its {@code run.db}. */
  public static Run open(Path path) throws RunException {
    var folder = folderOf(path);
    if (Grid.isGrid(folder)) {
      throw new RunException(folder + " holds several runs; name one of the folders in it");
    }
    try (var sql = Database.read(folder)) {
      return new Run(
          folder,
          sql.one(
              "SELECT experiment, script, seed, overrides, created FROM run",
              row ->
                  new Heading(
                      row.getString(1),
                      row.getString(2),
                      row.getLong(3),
                      Columns.variant(JsonParser.parseString(row.getString(4)).getAsJsonObject()),
                      Instant.parse(row.getString(5)))),
          List.copyOf(
              sql.list(
                  "SELECT number, name, search FROM stage ORDER BY number",
                  row -> new StageRecord(row.getInt(1), row.getString(2), row.getString(3)))),
          MeasureLabels.read(sql));
    }
  }

  /** The run in a folder or, if it holds a grid, those of its runs that have begun. */
  public static List<Run> openAll(Path path) throws IOException {
    if (!Grid.isGrid(path)) {
      return List.of(open(path));
    }
    var runs = new ArrayList<Run>();
    for (var cell : Grid.open(path).cells()) {
      if (isRun(cell.folder())) {
        runs.add(open(cell.folder()));
      }
    }
    return runs;
  }

  public Path folder() {
    return folder;
  }

  /** The experiment's name. */
  public String experiment() {
    return heading.experiment();
  }

  /** The params that {@code --set} gave, such as {@code hidden=3}; empty if none. */
  public String setting() {
    return heading.variant().setting();
  }

  /** All that the call changed in the experiment. */
  public Variant variant() {
    return heading.variant();
  }

  public long seed() {
    return heading.seed();
  }

  public Instant created() {
    return heading.created();
  }

  public List<StageRecord> stages() {
    return stages;
  }

  /** The script of the champion, which exists once a generation is recorded. */
  public Path championFile() {
    return folder.resolve("champion.creature");
  }

  /** Costs the same however long the run is. */
  public Status status() throws RunException {
    // Probed on both sides, so that a run which starts or finishes meanwhile never looks paused.
    boolean alive = FolderLock.isHeld(folder);
    var status = read(rows -> rows.status(alive));
    return status.state() == Status.State.PAUSED && FolderLock.isHeld(folder)
        ? read(rows -> rows.status(true))
        : status;
  }

  /** The generations from this number on; 0 gives all. */
  public List<GenerationRecord> generations(int from) throws RunException {
    return read(rows -> rows.generations(from));
  }

  /** A generation's population in the search's order; none if it has not been reached. */
  public List<MemberRecord> members(int generation) throws RunException {
    return read(rows -> rows.members(generation));
  }

  /** The species of each generation from this number on; none where the search has none. */
  public List<SpeciesRecord> species(int from) throws RunException {
    return species(from, 1);
  }

  /** The same for only those generations whose number is a multiple of the stride. */
  public List<SpeciesRecord> species(int from, int stride) throws RunException {
    return read(rows -> new Niches(rows).species(from, stride));
  }

  /** The map as it stood after a generation, if the search keeps one. */
  public Optional<EliteMap> map(int generation) throws RunException {
    return read(rows -> new Niches(rows).map(generation, this::label));
  }

  /** A generation's Pareto front, if its stage has several fitness expressions. */
  public Optional<Front> front(int generation) throws RunException {
    var record = read(rows -> rows.generation(generation));
    var objectives =
        record.isEmpty() || objectives() < 2
            ? List.<String>of()
            : recipe().objectives(record.get().stage());
    return objectives.size() < 2
        ? Optional.empty()
        : Optional.of(read(rows -> new Niches(rows).front(generation, objectives)));
  }

  /**
   * The scores in order of birth, with NaN for a failure.
   *
   * @param known how many the caller has already; index i then holds the id {@code known + i + 1}
   */
  public double[] scores(long known) throws RunException {
    return read(rows -> rows.scores(known));
  }

  public CreatureRecord creature(long id) throws RunException {
    return read(rows -> rows.creature(id)).orElseThrow(() -> unknown(id));
  }

  /**
   * The winner of the finals or, until they are held, the best of the latest stage; none before the
   * first generation.
   */
  public Optional<CreatureRecord> champion() throws RunException {
    return read(rows -> rows.creature(rows.status(false).champion()));
  }

  /** The second score of a creature that was a champion on a stand-in engine. */
  public Optional<ReferenceScore> reference(long id) throws RunException {
    return read(rows -> rows.reference(id));
  }

  public Genotype genotype(long id) throws RunException {
    creature(id);
    return read(rows -> genomes.individual(rows.sql(), id)).genotype();
  }

  /** Up to so many creatures with their genotypes, in order of birth from an id on. */
  public List<Specimen> specimens(long from, int count) throws RunException {
    return read(rows -> genomes.specimens(rows.sql(), from, from + count - 1));
  }

  /** The genes that its creatures have, each once, in order of first appearance. */
  public List<Gene> genes() throws RunException {
    return read(
        rows -> {
          var genes = new LinkedHashSet<Gene>();
          var sql = rows.sql();
          for (long id : sql.list("SELECT id FROM structure ORDER BY id", row -> row.getLong(1))) {
            genes.addAll(genomes.structure(sql, id).genes());
          }
          return List.copyOf(genes);
        });
  }

  /** The names of the measures that its stages record, each once. */
  public List<String> measures() throws RunException {
    var query =
        "SELECT key FROM conditions, json_each(description, '$.measures') AS measure"
            + " ORDER BY conditions.id, measure.id";
    return read(rows -> rows.sql().list(query, row -> row.getString(1))).stream()
        .distinct()
        .toList();
  }

  /** Returns the call of the measure that is recorded under a name, with its arguments. */
  public String label(String measure) {
    return labels.getOrDefault(measure, measure);
  }

  /** Returns how far the run has been told to go on, whatever its last stage says. */
  public Horizon horizon() throws RunException {
    return read(Rows::horizon);
  }

  /**
   * Returns the arguments of its searches and its conditions, with all defaults and without the
   * seed.
   */
  public List<String> settings() throws RunException {
    var query =
        "SELECT arguments || json_remove(description, '$.seed') FROM stage JOIN conditions ON id = number ORDER BY number";
    return read(rows -> rows.sql().list(query, row -> row.getString(1)));
  }

  /** The most fitness expressions that a stage has. */
  public int objectives() throws RunException {
    var query = "SELECT max(description ->> 'objectives') FROM conditions";
    return read(rows -> rows.sql().one(query, row -> row.getInt(1)));
  }

  /** A creature as a script. The same seed gives the same text, so it has no time and no path. */
  public String script(long id) throws RunException {
    var creature = creature(id);
    var comment =
        "Evolved in the experiment %s%s, seed %s: creature %s, born in generation %s.\n%s"
            .formatted(
                experiment(),
                setting().isEmpty() ? "" : " with " + setting(),
                seed(),
                id,
                creature.generation(),
                scores(creature));
    var second =
        reference(id)
            .map(
                there ->
                    "\nOn the reference engine, %s, it %s"
                        .formatted(
                            there.engine(),
                            there.failure() == null
                                ? "scored " + Numbers.format(there.score(), 6) + "."
                                : "failed: " + there.failure()));
    return Printer.file(genotype(id).toCreature(), comment + second.orElse(""));
  }

  /**
   * Returns how a creature does on unseen variants, if it is the champion and has been measured.
   */
  public Optional<TrueScore> trueScore(long id) throws RunException {
    return read(Rows::trueScore).filter(each -> each.creature() == id);
  }

  /** Returns the trial that gave a creature its training score. */
  public RecordedTrial training(long id) throws RunException {
    return new RecordedTrial(
        conditions(id), creature(id).result().trajectoryHash(), id > approximate());
  }

  /** Returns the trial to watch: for a measured champion, its unseen variant of median score. */
  public RecordedTrial typical(long id) throws RunException {
    var measured = trueScore(id).orElse(null);
    return measured == null
        ? training(id)
        : new RecordedTrial(
            lastConditions(plan()).only(measured.typical()), measured.typicalHash(), true);
  }

  /** Returns the id up to which creatures were tried by an engine that has changed since, or 0. */
  public long approximate() throws RunException {
    return read(rows -> rows.sql().one("SELECT approximate FROM run", row -> row.getLong(1)));
  }

  /**
   * Returns the conditions from which the final trials take theirs: those of the last generation.
   * Finalists meet its opponent too, but variants of the run's own seed, as the script does.
   *
   * @param changed the run's plan, or one made of its scripts with other overrides
   */
  public Conditions lastConditions(Plan changed) throws RunException {
    var last = inGeneration(status().generations() - 1, changed);
    var draw = last.draw();
    return last.rules().finalists() == 0
        ? last
        : last.with(
            new Conditions.Draw(changed.seed(), draw.first(), draw.count(), draw.opponent()));
  }

  /** Those of a creature's trial, under which a new trial gives its recorded trajectory hash. */
  public Conditions conditions(long id) throws RunException {
    return conditions(id, plan());
  }

  /** The same by a plan that was made of the run's scripts with other overrides. */
  public Conditions conditions(long id, Plan changed) throws RunException {
    var creature = creature(id);
    var all = inGeneration(creature.generation(), changed);
    return creature.screened() == 0 ? all : all.variants(1, creature.screened());
  }

  private Conditions inGeneration(int generation, Plan changed) throws RunException {
    int stage =
        read(
            rows ->
                rows.sql()
                    .one(
                        "SELECT stage FROM generation WHERE number = ?",
                        row -> row.getInt(1),
                        generation));
    var before = read(rows -> rows.generation(generation - 1));
    boolean opposed =
        before.isPresent() && changed.stages().get(stage).conditions().rules().contest();
    return changed.conditions(
        stage, generation, opposed ? genotype(before.get().champion()) : null);
  }

  /** The experiment as the run's own copies and overrides give it. The first call parses them. */
  public synchronized Plan plan() throws RunException {
    if (plan == null) {
      plan = recipe().plan(folder);
    }
    return plan;
  }

  /** The copies of the inputs, with the overrides and the defaults. */
  public Recipe recipe() throws RunException {
    var files = new TreeMap<String, byte[]>();
    read(rows ->
            rows.sql()
                .list(
                    "SELECT path, content FROM input",
                    row -> Map.entry(row.getString(1), Rows.bytes(row, 2))))
        .forEach(file -> files.put(file.getKey(), file.getValue()));
    var defaults =
        read(
            rows ->
                rows.sql()
                    .one(
                        "SELECT defaults FROM run",
                        row -> Columns.defaults(JsonParser.parseString(row.getString(1)))));
    return new Recipe(heading.script(), files, heading.variant(), defaults);
  }

  /** The version of each plug-in that the run began with, by name. */
  public SortedMap<String, String> plugins() throws RunException {
    var plugins = new TreeMap<String, String>();
    read(rows ->
            rows.sql()
                .list(
                    "SELECT name, version FROM plugin",
                    row -> Map.entry(row.getString(1), row.getString(2))))
        .forEach(plugin -> plugins.put(plugin.getKey(), plugin.getValue()));
    return plugins;
  }

  /** Asks the process that is running it to pause, and says whether there is one. */
  public boolean requestStop() throws IOException {
    return FolderLock.requestStop(folder);
  }

  /** Tells a creature's scores in sentences, each with what it was measured on. */
  private String scores(CreatureRecord creature) throws RunException {
    var result = creature.result();
    if (result.failure() != null) {
      return "It failed: " + result.failure();
    }
    var training = Numbers.format(result.fitness(), 6);
    var status = status();
    var measured = status.champion() == creature.id() ? status.trueScore() : null;
    if (measured == null) {
      return "It scored " + training + " in training, and was not measured on unseen variants.";
    }
    var failure = measured.result().failure();
    return (failure == null
            ? "It scored " + Numbers.format(status.best(), 6) + " " + status.basis()
            : "It failed most unseen variants: " + failure)
        + ".\nIts training score was "
        + training
        + ".";
  }

  private static Path folderOf(Path path) {
    return path.endsWith(Database.NAME) && Files.isRegularFile(path)
        ? path.toAbsolutePath().resolveSibling("")
        : path;
  }

  private RunException unknown(long id) {
    return new RunException(folder + " has no creature " + id + "; 'tagmata report' lists them");
  }

  private <T> T read(Query<T> query) throws RunException {
    try (var sql = Database.read(folder)) {
      // One snapshot for all of the query's statements; closing ends it.
      sql.execute("BEGIN");
      return query.from(new Rows(sql));
    }
  }

  private interface Query<T> {
    T from(Rows rows) throws RunException;
  }

  private record Heading(
      String experiment, String script, long seed, Variant variant, Instant created) {}
}
