package org.tagmata.runs.internal.store;

import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.internal.compile.Plan;
import org.tagmata.core.search.Individual;
import org.tagmata.core.search.Member;
import org.tagmata.core.search.Result;
import org.tagmata.runs.internal.store.CreatureRecord.Fate;

/**
 * Writes a run's database while holding the lock on its folder. It is for use by one thread, and after an exception it can only be closed.
 */
public final class RunWriter implements AutoCloseable {
  private final FolderLock lock;
  private final Run run;
  private final Sql sql;
  private final Rows rows;
  private final Genomes genomes = new Genomes();

  private RunWriter(FolderLock lock, Run run) throws IOException {
    this.lock = lock;
    this.run = run;
    this.sql = Database.write(run.folder());
    this.rows = new Rows(sql);
  }

  /**
   * Creates a run in a new or empty folder, and returns its writer.
   */
  public static RunWriter create(Path folder, Recipe recipe, Plan plan) throws IOException {
    var lock = Folders.claim(folder);
    try {
      NewRun.create(folder, recipe, plan);
      return new RunWriter(lock, Run.open(folder));
    } catch (IOException | RuntimeException e) {
      lock.close();
      throw e;
    }
  }

  /**
   * Opens an existing run for writing.
   * @throws RunException if the run is damaged or has another writer
   */
  public static RunWriter open(Run run) throws IOException {
    Database.verify(run.folder());
    var lock = FolderLock.take(run.folder());
    try {
      return new RunWriter(lock, run);
    } catch (IOException | RuntimeException e) {
      lock.close();
      throw e;
    }
  }

  /**
   * Returns the reader of this run, which finds the database by the folder's path.
   * @throws RunMovedException if that path no longer leads to this run
   */
  public Run run() throws MovedException {
    lock.requireInPlace();
    return run;
  }

  /**
   * Throws if the run's folder has been moved. Call it before writing a file by its path.
   */
  public void requireInPlace() throws MovedException {
    lock.requireInPlace();
  }

  /**
   * Returns whether another process has asked for a pause. Any thread may call this.
   */
  public boolean stopRequested() {
    return lock.stopRequested();
  }

  public Individual individual(long id) throws RunException {
    return genomes.individual(sql, id);
  }

  /**
   * Returns one page of the ids from {@code first} to {@code last} that have a score. The best come first, and screened creatures last.
   */
  public List<Long> ranked(long first, long last, int skip, int count) throws RunException {
    return sql.list(
        "SELECT id FROM creature WHERE id BETWEEN ? AND ? AND score IS NOT NULL"
            + " ORDER BY variants IS NOT NULL, score DESC, id LIMIT ? OFFSET ?",
        row -> row.getLong(1),
        first,
        last,
        count,
        skip);
  }

  public List<Long> memberIds(int generation) throws RunException {
    return rows.memberIds(generation);
  }

  /** Returns a generation's population, with the search's notes. */
  public List<Member> members(int generation) throws RunException {
    var members = new ArrayList<Member>();
    for (var each : rows.members(generation)) {
      members.add(new Member(individual(each.creature().id()), each.notes()));
    }
    return members;
  }

  public Optional<Trouble> trouble(GenerationRecord generation) throws RunException {
    return Trouble.of(rows, generation);
  }

  /**
   * Returns the state that the search saved after the last generation.
   */
  public byte[] checkpoint() throws RunException {
    return sql.one("SELECT state FROM checkpoint", row -> Rows.bytes(row, 1));
  }

  public Horizon horizon() throws RunException {
    return rows.horizon();
  }

  /**
   * Marks the run as unfinished, whatever its state was, and records how far it is to be prolonged.
   */
  public void reopen(Horizon horizon) throws RunException {
    sql.update(
        "UPDATE run SET state = 'open', failure = NULL, extended = ?, forced = ?",
        horizon.extended(),
        horizon.forced());
  }

  /**
   * Records the plug-ins that the run continues with, in place of the earlier ones.
   */
  public void adopt(Map<String, String> plugins) throws RunException {
    sql.transaction(
        () -> {
          sql.update("DELETE FROM plugin");
          for (var plugin : plugins.entrySet()) {
            sql.update("INSERT INTO plugin VALUES (?, ?)", plugin.getKey(), plugin.getValue());
          }
        });
  }

  /** Records a generation and the search's state after it, in one transaction. */
  public GenerationRecord append(Brood brood, byte[] checkpoint) throws RunException {
    lock.requireInPlace();
    var ids = brood.members().stream().map(member -> member.individual().id()).toList();
    var kept = Set.copyOf(ids);
    sql.transaction(
        () -> {
          for (var birth : brood.born()) {
            insert(birth, brood.number(), kept.contains(birth.individual().id()));
          }
          insert(brood, ids);
          // A new generation outdates the final evaluation, which is repeated when the run next
          // ends.
          for (var table : List.of("recheck", "reference", "finals")) {
            sql.update("DELETE FROM " + table + " WHERE creature IN (SELECT creature FROM finals)");
          }
          sql.update("INSERT OR REPLACE INTO checkpoint VALUES (1, ?)", checkpoint);
          sql.update("UPDATE run SET progress = ?", brood.progress());
        });
    return rows.generation(brood.number()).orElseThrow();
  }

  /**
   * Returns whether screening dropped a creature before it had all variants.
   */
  public boolean isScreened(long creature) throws RunException {
    return rows.creature(creature).orElseThrow().screened() > 0;
  }

  /**
   * Records the results of the final evaluation, in one transaction.
   */
  public void judge(Verdict verdict) throws RunException {
    sql.transaction(
        () -> {
          var recheck = verdict.recheck();
          sql.update(
              "INSERT OR REPLACE INTO recheck VALUES (?, ?, ?, ?, ?, ?)",
              verdict.champion(),
              recheck.step(),
              real(recheck.score()),
              recheck.failure(),
              real(recheck.idle()),
              verdict.steps());
          var reference = verdict.reference();
          if (reference != null) {
            sql.update(
                "INSERT OR REPLACE INTO reference VALUES (?, ?, ?, ?)",
                verdict.champion(),
                reference.engine(),
                real(reference.score()),
                reference.failure());
          }
          var trueScore = verdict.trueScore();
          if (trueScore != null) {
            insert(trueScore);
          }
        });
  }

  public void finish() throws RunException {
    sql.update("UPDATE run SET state = 'finished', progress = 1");
  }

  public void fail(String reason) throws RunException {
    sql.update("UPDATE run SET state = 'failed', failure = ?", reason);
  }

  @Override
  public void close() throws IOException {
    try (lock;
        sql) {
      // Leaving WAL mode deletes the log by its path. If the folder has moved, that log may belong
      // to another run.
      if (lock.isInPlace()) {
        Database.settle(sql);
      }
    }
  }

  private void insert(TrueScore trueScore) throws RunException {
    var result = trueScore.result();
    sql.update(
        "INSERT INTO finals VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        trueScore.creature(),
        Columns.json(trueScore.finalists()),
        trueScore.variants(),
        trueScore.failed(),
        real(result.fitness()),
        objectives(result),
        Columns.json(result.measures()),
        result.failure(),
        result.trajectoryHash(),
        real(trueScore.deviation()),
        trueScore.typical(),
        trueScore.typicalHash());
  }

  private static @Nullable String objectives(Result result) {
    return result.objectives().size() > 1 ? Columns.json(result.objectives()) : null;
  }

  private void insert(Brood.Birth birth, int generation, boolean kept) throws RunException {
    var individual = birth.individual();
    var result = individual.result();
    sql.update(
        "INSERT INTO creature VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        individual.id(),
        generation,
        real(result.fitness()),
        objectives(result),
        Columns.json(result.measures()),
        Columns.json(birth.parents()),
        (individual.failed() ? Fate.FAILED : kept ? Fate.KEPT : Fate.DROPPED).label(),
        result.failure(),
        result.trajectoryHash(),
        genomes.store(sql, individual.genotype().structure()),
        Genomes.genes(individual.genotype()),
        birth.screened() > 0 ? birth.screened() : null,
        real(birth.cap()));
  }

  private void insert(Brood brood, List<Long> ids) throws RunException {
    var born = brood.born().stream().map(Brood.Birth::individual).toList();
    var scores = ByteBuffer.allocate(Double.BYTES * born.size());
    born.forEach(each -> scores.putDouble(each.failed() ? Double.NaN : each.fitness()));
    var members = brood.members();
    // The quartiles are of the measured scores, and not of the capped ones that the search saw.
    var measured = new HashMap<Long, Individual>();
    born.forEach(each -> measured.put(each.id(), each));
    var spread =
        Spread.of(
            members.stream()
                .map(Member::individual)
                .mapToDouble(each -> measured.getOrDefault(each.id(), each).fitness())
                .toArray());
    var notes = members.stream().map(Member::notes).toList();
    sql.update(
        "INSERT INTO generation VALUES (?, ?, ?, ?, (SELECT max(id) FROM creature),"
            + " ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?,"
            + " ? + iif(?1 = 0, 0, (SELECT steps FROM generation WHERE number = ?1 - 1)))",
        brood.number(),
        brood.stage(),
        conditions(brood),
        born.size(),
        brood.seconds(),
        members.size(),
        born.stream().filter(Individual::failed).count(),
        real(spread.best()),
        real(spread.q3()),
        real(spread.median()),
        real(spread.q1()),
        real(spread.worst()),
        brood.champion().id(),
        brood.champion().fitness(),
        scores.array(),
        Columns.json(ids),
        notes.stream().allMatch(each -> each.isEmpty()) ? null : Columns.json(notes),
        brood.steps());
  }

  /**
   * Returns the id of a generation's row in the table {@code conditions}. That is its stage's row, or a new one if the conditions change with each generation.
   */
  private long conditions(Brood brood) throws RunException {
    if (!brood.conditions().shifting()) {
      return brood.stage();
    }
    var description = Columns.of(brood.conditions());
    if (brood.conditions().rules().contest()) {
      description.put(
          "opponent",
          rows.generation(brood.number() - 1).map(GenerationRecord::champion).orElse(0L));
    }
    sql.update("INSERT INTO conditions VALUES (NULL, ?)", Columns.json(description));
    return sql.one("SELECT max(id) FROM conditions", row -> row.getLong(1));
  }

  private static @Nullable Double real(double score) {
    return Double.isFinite(score) ? score : null;
  }
}
