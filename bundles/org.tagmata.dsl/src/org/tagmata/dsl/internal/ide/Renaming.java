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

/** Renames a declaration wherever it is used, unless that would change what a script means. */
public final class Renaming {
  private final Scripts scripts;
  private final Map<Path, Analysis> analyses = new LinkedHashMap<>();
  private final Map<Path, ScriptFile> files = new HashMap<>();
  private final Set<Place> places = new HashSet<>();
  private final Span word;
  private final String name;

  /**
   * Finds the places of the name under a caret.
   *
   * @param experiments those that may use it, besides the ones in the same folders
   * @throws Refused if there is nothing to rename there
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

  /** Whether a folder holds a run, whose scripts are records and not to be edited. */
  public static boolean isRunFolder(Path folder) {
    return Files.exists(folder.resolve("run.db"));
  }

  public String name() {
    return name;
  }

  /** The name under the caret. */
  public Span word() {
    return word;
  }

  /** The declaration and its uses. */
  public List<Place> places() {
    return places.stream()
        .sorted(Comparator.comparing(Place::file).thenComparingInt(place -> place.span().offset()))
        .toList();
  }

  /**
   * The edits for each file.
   *
   * @throws Refused if the name is taken or cannot be written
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

  /** One path can name several joints, which must then keep one name; so the set may grow. */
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

  /** Which token refers to which. Renaming leaves their numbers as they are. */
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

  /** Says why not. */
  public static final class Refused extends Exception {
    private static final long serialVersionUID = 1L;

    Refused(String message) {
      super(message);
    }
  }
}
