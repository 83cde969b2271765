package org.tagmata.runs.internal.store;

import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import org.tagmata.compiler.GenotypeCodec;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.core.collect.LruCache;
import org.tagmata.core.search.Gene;
import org.tagmata.core.search.Genotype;
import org.tagmata.core.search.Individual;
import org.tagmata.core.search.Structure;
import org.tagmata.runs.store.CreatureRecord;
import org.tagmata.runs.store.CreatureWithGenotype;
import org.tagmata.runs.store.RunException;

/**
 * Reads and writes the genotypes in {@code run.db}. Each distinct structure is stored once, and a
 * creature's genes are stored in its own row.
 */
public final class GenotypeStore {
  /**
   * The number of structures that are cached. Where bodies evolve, nearly every child has a new
   * structure, so the cache must be bounded.
   */
  private static final int CACHE_SIZE = 1024;

  private final Map<Long, Structure> structures = new LruCache<>(CACHE_SIZE);
  private final Map<Structure, Long> ids = new LruCache<>(CACHE_SIZE);

  static byte[] encodeGenes(Genotype genotype) {
    return GenotypeCodec.encodeGenes(genotype.genes());
  }

  /** Returns a structure's id, after inserting the structure if it is new. */
  synchronized long store(SqlConnection sql, Structure structure) throws RunException {
    var id = ids.get(structure);
    if (id == null) {
      byte[] data = GenotypeCodec.encodeStructure(structure);
      byte[] digest = digest(data);
      sql.update("INSERT OR IGNORE INTO structure (digest, data) VALUES (?, ?)", digest, data);
      id = sql.one("SELECT id FROM structure WHERE digest = ?", row -> row.getLong(1), digest);
      ids.put(structure, id);
      structures.put(id, structure);
    }
    return id;
  }

  /**
   * Returns a creature of the run with the score that its search saw, which is capped if it was
   * screened.
   *
   * @throws IllegalArgumentException if the run has no creature with this id
   */
  public Individual individual(SqlConnection sql, long id) throws RunException {
    var found = creatures(sql, id, id);
    if (found.isEmpty()) {
      throw new IllegalArgumentException("the run has no creature " + id);
    }
    var creature = found.get(0).creature();
    var individual = new Individual(id, found.get(0).genotype(), creature.result());
    return creature.screenedVariants() == 0
        ? individual
        : EvaluatedGeneration.withScoreCap(
            individual,
            sql.one(
                "SELECT cap FROM creature WHERE id = ?",
                row -> RunQueries.doubleOrNaN(row, 1),
                id));
  }

  public List<CreatureWithGenotype> creatures(SqlConnection sql, long first, long last)
      throws RunException {
    record EncodedCreature(CreatureRecord creature, long structure, byte[] genes) {}
    var creatures = new ArrayList<CreatureWithGenotype>();
    for (var encoded :
        sql.list(
            "SELECT "
                + RunQueries.CREATURE_COLUMNS
                + ", structure, genes FROM creature"
                + " WHERE id BETWEEN ? AND ? ORDER BY id",
            row ->
                new EncodedCreature(
                    RunQueries.creature(row), row.getLong(11), RunQueries.bytes(row, 12)),
            first,
            last)) {
      var structure = structure(sql, encoded.structure());
      try {
        creatures.add(
            new CreatureWithGenotype(
                encoded.creature(),
                new Genotype(structure, GenotypeCodec.decodeGenes(encoded.genes()))));
      } catch (IllegalArgumentException e) {
        throw SqlConnection.damaged(sql.file(), "a creature's genes cannot be read", e);
      }
    }
    return creatures;
  }

  synchronized Structure structure(SqlConnection sql, long id) throws RunException {
    var structure = structures.get(id);
    if (structure == null) {
      byte[] data =
          sql.one("SELECT data FROM structure WHERE id = ?", row -> RunQueries.bytes(row, 1), id);
      try {
        structure = GenotypeCodec.decodeStructure(data, Catalog.installed());
      } catch (IllegalArgumentException e) {
        throw new RunException(
            sql.file() + " holds a creature that does not load here: " + e.getMessage(), e);
      }
      structures.put(id, structure);
    }
    return structure;
  }

  /** Returns the distinct genes of all structures, in order of first appearance. */
  public List<Gene> genes(SqlConnection sql) throws RunException {
    var genes = new LinkedHashSet<Gene>();
    for (long id : sql.list("SELECT id FROM structure ORDER BY id", row -> row.getLong(1))) {
      genes.addAll(structure(sql, id).genes());
    }
    return List.copyOf(genes);
  }

  private static byte[] digest(byte[] data) {
    try {
      return MessageDigest.getInstance("SHA-256").digest(data);
    } catch (NoSuchAlgorithmException e) {
      throw new IllegalStateException("every JDK has SHA-256", e);
    }
  }
}
