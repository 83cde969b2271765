package org.tagmata.runs.store;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.tagmata.core.search.Genotype;
import org.tagmata.dsl.load.ScriptFileSystem;

/**
 * Lets an experiment name an earlier run's folder as its gene pool. The pool is that run's champion
 * followed by its last population, best first. Their scripts exist only in memory, until the new
 * run stores its copies. All other files come from the wrapped {@link ScriptFileSystem}.
 */
public final class RunGenePools implements ScriptFileSystem {
  private static final int MAX_POOL_SIZE = 1000;

  private final ScriptFileSystem delegate;
  private final Map<Path, byte[]> scripts = new ConcurrentHashMap<>();

  /** Adds the gene pools of runs to the files of another file system. */
  public RunGenePools(ScriptFileSystem delegate) {
    this.delegate = delegate;
  }

  @Override
  public List<Path> listGenePool(Path folder) throws IOException {
    if (!Run.isRun(folder)) {
      return delegate.listGenePool(folder);
    }
    var run = Run.open(folder);
    var status = run.status();
    if (status.generations() == 0) {
      throw new RunException(folder + " has no creatures yet; resume it first");
    }
    var ids = new ArrayList<>(List.of(status.champion()));
    run.members(status.generations() - 1).stream()
        .map(MemberRecord::creature)
        .filter(each -> each.result().failure() == null)
        .sorted(Comparator.comparingDouble(each -> -each.result().fitness()))
        .forEachOrdered(each -> ids.add(each.id()));
    var seen = new HashSet<Genotype>();
    var pool = new ArrayList<Path>();
    for (long id : ids) {
      if (pool.size() < MAX_POOL_SIZE && seen.add(run.genotype(id))) {
        var file =
            folder.resolve(String.format(Locale.ROOT, "rank-%04d.creature", pool.size() + 1));
        scripts.put(file, run.script(id).getBytes(StandardCharsets.UTF_8));
        pool.add(file);
      }
    }
    return pool;
  }

  @Override
  public byte[] read(Path file) throws IOException {
    byte[] script = scripts.get(file);
    return script == null ? delegate.read(file) : script.clone();
  }

  @Override
  public List<Path> list(Path folder) throws IOException {
    return delegate.list(folder);
  }

  @Override
  public boolean isFolder(Path path) {
    return delegate.isFolder(path);
  }
}
