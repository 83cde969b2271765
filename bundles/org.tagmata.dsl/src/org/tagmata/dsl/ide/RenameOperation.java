package org.tagmata.dsl.ide;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import org.tagmata.compiler.check.NameLink;
import org.tagmata.dsl.load.ScriptFile;
import org.tagmata.dsl.load.ScriptLoader;
import org.tagmata.dsl.load.SourceDiagnostic;
import org.tagmata.dsl.syntax.Identifiers;
import org.tagmata.dsl.syntax.TextSpan;
import org.tagmata.dsl.syntax.TokenList;

/**
 * The rename refactoring. It finds a declaration and all its uses, across files, and computes the
 * edits that rename them. It refuses a new name that would cause an error or make any name refer to
 * something else.
 */
public final class RenameOperation {
  private final ScriptLoader loader;
  private final Map<Path, ScriptAnalysis> analyses = new LinkedHashMap<>();
  private final Map<Path, ScriptFile> files = new HashMap<>();
  private final Set<SourceLocation> occurrences = new HashSet<>();
  private final TextSpan nameSpan;
  private final String name;

  /**
   * Finds the occurrences of the name under a caret.
   *
   * @param experiments further experiment files that may use the name; those in the same folder as
   *     its declaration are always searched
   * @throws RenameRefusedException if the script has errors, or no declared name is under the caret
   */
  public RenameOperation(ScriptLoader loader, Path file, int caret, Collection<Path> experiments)
      throws RenameRefusedException {
    this.loader = loader;
    var start = ScriptAnalysis.of(loader, file);
    requireNoErrors(start, "fix the errors first, so that every use can be found: ");
    var declarations = start.declarationsAt(caret);
    nameSpan = start.wordAt(caret).orElse(new TextSpan(0, 0));
    name = Identifiers.unquote(nameSpan.textIn(start.loaded().file().text()));
    if (declarations.isEmpty()
        || name.startsWith("\"")
        || !declarations.stream().allMatch(ScriptAnalysis::declaresName)) {
      throw new RenameRefusedException("only a name that a script declares can be renamed");
    }
    declarations.forEach(each -> start.locate(each).ifPresent(occurrences::add));
    add(start);
    var others = new LinkedHashSet<>(experiments);
    for (var location : List.copyOf(occurrences)) {
      others.add(location.file());
      others.addAll(siblingExperiments(location.file()));
    }
    for (var other : others) {
      if (!analyses.containsKey(normalised(other))) {
        var analysis = ScriptAnalysis.of(loader, other);
        if (analysis.loaded().files().values().stream().anyMatch(this::containsOccurrence)) {
          add(analysis);
        }
      }
    }
    collectOccurrences();
  }

  /** Returns the current name, without backticks. */
  public String name() {
    return name;
  }

  /** Returns the span of the name under the caret. */
  public TextSpan nameSpan() {
    return nameSpan;
  }

  /** Returns the declaration and its uses, ordered by file and offset. */
  public List<SourceLocation> occurrences() {
    return occurrences.stream()
        .sorted(
            Comparator.comparing(SourceLocation::file)
                .thenComparingInt(location -> location.span().offset()))
        .toList();
  }

  /**
   * Returns the edits, by file, that give every occurrence the new name. Nothing is written.
   *
   * @throws RenameRefusedException if the name is taken, or a script cannot hold it
   */
  public Map<Path, List<ScriptEdit>> editsFor(String typed) throws RenameRefusedException {
    String newName = Identifiers.unquote(typed.strip());
    if (!Identifiers.isWritable(newName)) {
      throw new RenameRefusedException(
          "a name needs at least one character, and cannot hold a backtick");
    }
    var edits = new TreeMap<Path, List<ScriptEdit>>();
    for (var location : occurrences()) {
      edits
          .computeIfAbsent(location.file(), file -> new ArrayList<>())
          .add(new ScriptEdit(location.span(), Identifiers.quoteIfNeeded(newName)));
    }
    var texts = new HashMap<Path, String>();
    edits.forEach((file, list) -> texts.put(file, ScriptEdit.apply(list, textOf(file))));
    var renamedLoader = loader.withUnsaved(texts);
    for (var before : analyses.values()) {
      if (before.loaded().value() != null) {
        var after = ScriptAnalysis.of(renamedLoader, before.loaded().file().path());
        requireNoErrors(after, "");
        if (!bindings(before).equals(bindings(after))) {
          throw new RenameRefusedException(
              "'" + newName + "' already means something else here; choose another name");
        }
      }
    }
    return edits;
  }

  private void add(ScriptAnalysis analysis) {
    analyses.put(normalised(analysis.loaded().file().path()), analysis);
    analysis.loaded().files().values().forEach(file -> files.put(normalised(file.path()), file));
  }

  private boolean containsOccurrence(ScriptFile file) {
    return occurrences.stream()
        .anyMatch(location -> location.file().equals(normalised(file.path())));
  }

  /**
   * Adds the uses of the known declarations, and the declarations of the known uses, until nothing
   * is new. One path can name several joints, which must then be renamed together.
   */
  private void collectOccurrences() {
    var pairs = new ArrayList<List<SourceLocation>>();
    for (var analysis : analyses.values()) {
      for (var link : analysis.loaded().links()) {
        if (link instanceof NameLink.ToElement use) {
          var from = analysis.locate(use.use()).filter(this::hasName);
          var to = analysis.locate(use.declaration());
          if (from.isPresent() && to.isPresent()) {
            pairs.add(List.of(from.get(), to.get()));
          }
        }
      }
    }
    boolean grown = true;
    while (grown) {
      grown = false;
      for (var pair : pairs) {
        if (pair.stream().anyMatch(occurrences::contains)) {
          grown |= occurrences.addAll(pair);
        }
      }
    }
  }

  private boolean hasName(SourceLocation location) {
    return Identifiers.unquote(location.span().textIn(textOf(location.file()))).equals(name);
  }

  private String textOf(Path file) {
    return Objects.requireNonNull(files.get(file)).text();
  }

  /**
   * Returns each use with its declaration, both as token indices. Renaming changes offsets but not
   * token indices, so the sets from before and after can be compared.
   */
  private static Set<String> bindings(ScriptAnalysis analysis) {
    var bindings = new HashSet<String>();
    var tokens = new HashMap<Path, TokenList>();
    analysis
        .loaded()
        .files()
        .values()
        .forEach(file -> tokens.put(normalised(file.path()), file.syntax().tokens()));
    for (var link : analysis.loaded().links()) {
      if (link instanceof NameLink.ToElement use) {
        var ends = new ArrayList<String>();
        for (var end : List.of(analysis.locate(use.use()), analysis.locate(use.declaration()))) {
          end.ifPresent(
              location ->
                  ends.add(
                      location.file()
                          + "#"
                          + Objects.requireNonNull(tokens.get(location.file()))
                              .indexAt(location.span().offset())));
        }
        bindings.add(ends.toString());
      }
    }
    return bindings;
  }

  private List<Path> siblingExperiments(Path file) {
    try {
      return loader.files().list(file.resolveSibling("")).stream()
          .filter(each -> ScriptFile.hasExtension(each, ScriptFile.EXPERIMENT))
          .toList();
    } catch (IOException e) {
      return List.of();
    }
  }

  private static void requireNoErrors(ScriptAnalysis analysis, String messagePrefix)
      throws RenameRefusedException {
    var error =
        analysis.loaded().diagnostics().stream().filter(SourceDiagnostic::error).findFirst();
    if (error.isPresent()) {
      throw new RenameRefusedException(messagePrefix + error.get().message());
    }
  }

  private static Path normalised(Path file) {
    return file.toAbsolutePath().normalize();
  }

  /** Thrown when a name cannot be renamed. The message tells the user why. */
  public static final class RenameRefusedException extends Exception {
    private static final long serialVersionUID = 1L;

    RenameRefusedException(String message) {
      super(message);
    }
  }
}
