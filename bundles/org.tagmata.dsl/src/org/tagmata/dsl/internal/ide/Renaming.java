package org.tagmata.dsl.internal.ide;

import java.io.IOException;
import java.nio.file.Files;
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
import org.tagmata.core.internal.check.Link;
import org.tagmata.dsl.internal.read.Diagnostic;
import org.tagmata.dsl.internal.read.ScriptFile;
import org.tagmata.dsl.internal.read.Scripts;
import org.tagmata.dsl.internal.syntax.Names;
import org.tagmata.dsl.internal.syntax.Span;
import org.tagmata.dsl.internal.syntax.Tokens;

/**
 * The rename refactoring. It finds a declaration and all its uses, across files, and computes the edits that rename them. It refuses a new name that would cause an error or make any name refer to something else.
 */
public final class Renaming {
  private final Scripts scripts;
  private final Map<Path, Analysis> analyses = new LinkedHashMap<>();
  private final Map<Path, ScriptFile> files = new HashMap<>();
  private final Set<Place> places = new HashSet<>();
  private final Span word;
  private final String name;

  /**
   * Finds the occurrences of the name under a caret.
   * @param experiments further experiment files that may use the name; those in the same folder as its declaration are always searched
   * @throws RenameRefusedException if the script has errors, or no declared name is under the caret
   */
  public Renaming(Scripts scripts, Path file, int caret, Collection<Path> experiments)
      throws Refused {
    this.scripts = scripts;
    var start = Analysis.of(scripts, file);
    refuseErrors(start, "mend the errors first, so that every use can be found: ");
    var declarations = start.declarations(caret);
    word = start.wordAt(caret).orElse(new Span(0, 0));
    name = Names.read(word.in(start.loaded().file().text()));
    if (declarations.isEmpty()
        || name.startsWith("\"")
        || !declarations.stream().allMatch(Analysis::declares)) {
      throw new Refused("only a name that a script declares can be renamed");
    }
    declarations.forEach(each -> start.place(each).ifPresent(places::add));
    add(start);
    var others = new LinkedHashSet<>(experiments);
    for (var place : List.copyOf(places)) {
      others.add(place.file());
      others.addAll(siblings(place.file()));
    }
    for (var other : others) {
      if (!analyses.containsKey(key(other))) {
        var analysis = Analysis.of(scripts, other);
        if (analysis.loaded().files().values().stream().anyMatch(this::declaresHere)) {
          add(analysis);
        }
      }
    }
    gatherUses();
  }

  /**
   * Returns whether a folder holds a run. The scripts in such a folder are records, and must not be edited.
   */
  public static boolean isRunFolder(Path folder) {
    return Files.exists(folder.resolve("run.db"));
  }

  /**
   * Returns the current name, without backticks.
   */
  public String name() {
    return name;
  }

  /**
   * Returns the span of the name under the caret.
   */
  public Span word() {
    return word;
  }

  /**
   * Returns the declaration and its uses, ordered by file and offset.
   */
  public List<Place> places() {
    return places.stream()
        .sorted(Comparator.comparing(Place::file).thenComparingInt(place -> place.span().offset()))
        .toList();
  }

  /**
   * Returns the edits, by file, that give every occurrence the new name. Nothing is written.
   * @throws RenameRefusedException if the name is taken, or a script cannot hold it
   */
  public Map<Path, List<Edit>> to(String typed) throws Refused {
    String newName = Names.read(typed.strip());
    if (!Names.isWritable(newName)) {
      throw new Refused("a name needs at least one character, and cannot hold a backtick");
    }
    var edits = new TreeMap<Path, List<Edit>>();
    for (var place : places()) {
      edits
          .computeIfAbsent(place.file(), file -> new ArrayList<>())
          .add(new Edit(place.span(), Names.write(newName)));
    }
    var texts = new HashMap<Path, String>();
    edits.forEach((file, list) -> texts.put(file, Edit.apply(list, text(file))));
    var renamed = new Scripts(scripts.catalog(), scripts.files().withUnsaved(texts));
    for (var before : analyses.values()) {
      if (before.loaded().value() != null) {
        var after = Analysis.of(renamed, before.loaded().file().path());
        refuseErrors(after, "");
        if (!meaning(before).equals(meaning(after))) {
          throw new Refused(
              "'" + newName + "' already means something else here; choose another name");
        }
      }
    }
    return edits;
  }

  private void add(Analysis analysis) {
    analyses.put(key(analysis.loaded().file().path()), analysis);
    analysis.loaded().files().values().forEach(file -> files.put(key(file.path()), file));
  }

  private boolean declaresHere(ScriptFile file) {
    return places.stream().anyMatch(place -> place.file().equals(key(file.path())));
  }

  /**
   * Adds the uses of the known declarations, and the declarations of the known uses, until nothing is new. One path can name several joints, which must then be renamed together.
   */
  private void gatherUses() {
    var pairs = new ArrayList<List<Place>>();
    for (var analysis : analyses.values()) {
      for (var link : analysis.loaded().links()) {
        if (link instanceof Link.ToElement use) {
          var from = analysis.place(use.use()).filter(this::hasName);
          var to = analysis.place(use.declaration());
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
        if (pair.stream().anyMatch(places::contains)) {
          grown |= places.addAll(pair);
        }
      }
    }
  }

  private boolean hasName(Place place) {
    return Names.read(place.span().in(text(place.file()))).equals(name);
  }

  private String text(Path file) {
    return Objects.requireNonNull(files.get(file)).text();
  }

  /**
   * Returns each use with its declaration, both as token indices. Renaming changes offsets but not token indices, so the sets from before and after can be compared.
   */
  private static Set<String> meaning(Analysis analysis) {
    var meaning = new HashSet<String>();
    var tokens = new HashMap<Path, Tokens>();
    analysis
        .loaded()
        .files()
        .values()
        .forEach(file -> tokens.put(key(file.path()), file.syntax().tokens()));
    for (var link : analysis.loaded().links()) {
      if (link instanceof Link.ToElement use) {
        var ends = new ArrayList<String>();
        for (var end : List.of(analysis.place(use.use()), analysis.place(use.declaration()))) {
          end.ifPresent(
              place ->
                  ends.add(
                      place.file()
                          + "#"
                          + Objects.requireNonNull(tokens.get(place.file()))
                              .indexAt(place.span().offset())));
        }
        meaning.add(ends.toString());
      }
    }
    return meaning;
  }

  private List<Path> siblings(Path file) {
    try {
      return scripts.files().list(file.resolveSibling("")).stream()
          .filter(each -> ScriptFile.has(each, ScriptFile.EXPERIMENT))
          .toList();
    } catch (IOException e) {
      return List.of();
    }
  }

  private static void refuseErrors(Analysis analysis, String lead) throws Refused {
    var error = analysis.loaded().diagnostics().stream().filter(Diagnostic::error).findFirst();
    if (error.isPresent()) {
      throw new Refused(lead + error.get().message());
    }
  }

  private static Path key(Path file) {
    return file.toAbsolutePath().normalize();
  }

  /**
   * Thrown when a name cannot be renamed. The message tells the user why.
   */
  public static final class Refused extends Exception {
    private static final long serialVersionUID = 1L;

    Refused(String message) {
      super(message);
    }
  }
}
