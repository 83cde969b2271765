package org.tagmata.dsl.internal.read;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.core.internal.check.Checked;
import org.tagmata.core.internal.check.Problem;
import org.tagmata.core.internal.check.Site;
import org.tagmata.core.internal.compile.Genotypes;
import org.tagmata.core.internal.compile.Overrides;
import org.tagmata.core.internal.compile.Plan;
import org.tagmata.core.internal.compile.Planner;
import org.tagmata.core.internal.compile.Sources;
import org.tagmata.core.search.Genotype;
import org.tagmata.dsl.internal.syntax.Names;
import org.tagmata.dsl.internal.syntax.Span;
import org.tagmata.dsl.internal.syntax.Strings;
import org.tagmata.dsl.internal.syntax.Syntax;
import org.tagmata.model.Expression;
import org.tagmata.model.Script;

/**
 * Loads scripts: it reads and parses a file, checks it against the catalog, and compiles it to a genotype or the plan of an experiment. A faulty script gives diagnostics, never an exception. It is thread-safe.
 * @param catalog the words that scripts may use
 * @param files the files from which scripts are read
 */
public record Scripts(Catalog catalog, ScriptFiles files) {
  /**
   * Returns a loader that reads from the disk and uses the installed catalog.
   */
  public static Scripts onDisk() {
    return new Scripts(Catalog.installed(), ScriptFiles.DISK);
  }

  /**
   * Loads the parser's classes and grammar, so that the first real parse of a process need not wait for them.
   */
  public static void startParser() {
    Syntax.parse("creature C { segment s: box(1 in 0 .. 2) brain { a = 2 * b } }");
  }

  /**
   * Loads a creature from a file.
   */
  public Loaded<Genotype> creature(Path file) {
    return creature(ScriptFile.read(file, files));
  }

  /**
   * Loads a creature from text, as if the given file held it.
   */
  public Loaded<Genotype> creature(Path file, String text) {
    return creature(ScriptFile.parse(file, text));
  }

  private Loaded<Genotype> creature(ScriptFile file) {
    return load(file, true, (script, sources) -> Genotypes.review(script.getCreature(), catalog));
  }

  /**
   * Loads an experiment from a file, with the creatures that it names.
   * @throws Overrides.Refused if an override does not fit the experiment
   */
  public Loaded<Plan> experiment(Path file, Overrides overrides) {
    return experiment(ScriptFile.read(file, files), overrides);
  }

  /**
   * Loads an experiment from text, as if the given file held it.
   */
  public Loaded<Plan> experiment(Path file, String text, Overrides overrides) {
    return experiment(ScriptFile.parse(file, text), overrides);
  }

  private Loaded<Plan> experiment(ScriptFile file, Overrides overrides) {
    return load(
        file,
        false,
        (script, sources) -> Planner.plan(script.getExperiment(), catalog, overrides, sources));
  }

  /**
   * Loads a creature or an experiment. The file's extension decides which or, if it is neither's, the file's contents do.
   */
  public Loaded<?> check(Path file) {
    return check(ScriptFile.read(file, files));
  }

  /**
   * Loads a creature or an experiment that is already parsed, as {@link #check(Path)} does.
   */
  public Loaded<?> check(ScriptFile file) {
    boolean experiment =
        ScriptFile.has(file.path(), ScriptFile.EXPERIMENT)
            || (!ScriptFile.has(file.path(), ScriptFile.CREATURE)
                && file.script().getExperiment() != null);
    return experiment ? experiment(file, Overrides.NONE) : creature(file);
  }

  /**
   * Parses one value, such as is given to {@code --set}.
   * @throws IllegalArgumentException if the text is not a single value
   */
  public static Expression expression(String text) {
    var syntax = Syntax.parse("creature C { param p = (" + text + "\n) }");
    var error = syntax.error();
    var tokens = syntax.tokens();
    if (error != null || tokens.partner(6) != tokens.size() - 2) {
      throw new IllegalArgumentException(
          "'%s' is not a value, such as 0.5, 45deg, (1, 0, 0) or \"text\"".formatted(text));
    }
    return EcoreUtil.copy(syntax.script().getCreature().getParams().get(0).getValue());
  }

  private <T> Loaded<T> load(
      ScriptFile file, boolean creature, BiFunction<Script, Sources, Checked<T>> check) {
    var loaded = loadAsWritten(file, creature, check);
    return CommaCauses.explain(
        loaded,
        repaired -> {
          var layer = new Scripts(catalog, files.withUnsaved(repaired));
          return layer.loadAsWritten(ScriptFile.read(file.path(), layer.files), creature, check);
        });
  }

  private <T> Loaded<T> loadAsWritten(
      ScriptFile file, boolean creature, BiFunction<Script, Sources, Checked<T>> check) {
    var read = new LinkedHashMap<String, ScriptFile>();
    read.put(String.valueOf(file.path().getFileName()), file);
    var fault = fault(file, creature);
    if (fault.isPresent()) {
      return new Loaded<>(null, List.of(fault.get()), read, List.of());
    }
    var sources = new CreatureFiles(file.path(), files);
    var checked = check.apply(file.script(), sources);
    sources.read().forEach(read::putIfAbsent);
    var diagnostics = new ArrayList<Diagnostic>();
    sources.read().values().forEach(each -> fault(each, true).ifPresent(diagnostics::add));
    for (var problem : checked.problems()) {
      if (!problem.message().equals(CreatureFiles.UNREADABLE)) {
        diagnostics.add(locate(problem, file, read));
      }
    }
    return new Loaded<>(checked.value(), sorted(diagnostics), read, checked.links());
  }

  static List<Diagnostic> sorted(List<Diagnostic> diagnostics) {
    return diagnostics.stream()
        .distinct()
        .sorted(
            Comparator.comparing((Diagnostic each) -> each.file().toString())
                .thenComparingInt(Diagnostic::offset))
        .toList();
  }

  /**
   * Returns an error if a file could not be read or parsed, or holds the other kind of script.
   */
  static Optional<Diagnostic> fault(ScriptFile file, boolean creature) {
    var script = file.script();
    if (file.error().isPresent() || (script.getCreature() != null) == creature) {
      return file.error();
    }
    String found = creature ? "an experiment" : "a creature";
    String wanted = creature ? "a creature" : "an experiment";
    String extension = creature ? ScriptFile.EXPERIMENT : ScriptFile.CREATURE;
    String message =
        ScriptFile.has(file.path(), extension)
            ? "this is %s, but %s is needed here".formatted(found, wanted)
            : "this file holds %s, not %s; rename it to end in %s"
                .formatted(found, wanted, extension);
    var held = creature ? script.getExperiment() : script.getCreature();
    return Optional.of(file.diagnostic(true, file.span(Site.name(held)), message, null));
  }

  private static Diagnostic locate(Problem problem, ScriptFile main, Map<String, ScriptFile> read) {
    for (var file : read.values()) {
      if (file.holds(problem.site().element())) {
        var span = file.span(problem.site());
        String replacement = written(problem.replacement(), span.in(file.text()));
        return file.diagnostic(problem.error(), span, problem.message(), replacement);
      }
    }
    // The element came from an override, so no file has its text.
    return main.diagnostic(problem.error(), new Span(0, 0), problem.message(), null);
  }

  /**
   * Returns the checker's suggestion, which is a bare name or number, with the quotes or backticks that it needs in a script.
   */
  private static @Nullable String written(@Nullable String replacement, String old) {
    if (replacement == null || old.startsWith("\"")) {
      return replacement == null ? null : Strings.write(replacement);
    }
    return old.matches("[-.0-9].*") || !Names.isWritable(replacement)
        ? replacement
        : Names.write(replacement);
  }
}
