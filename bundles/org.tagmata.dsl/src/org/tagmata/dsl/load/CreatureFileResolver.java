package org.tagmata.dsl.load;

import java.io.IOException;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import org.tagmata.compiler.check.CheckFindings;
import org.tagmata.compiler.check.ScriptProblem;
import org.tagmata.compiler.check.SpellingSuggester;
import org.tagmata.core.failure.ModelLocation;
import org.tagmata.dsl.internal.syntax.ScriptScanner;
import org.tagmata.dsl.syntax.Identifiers;
import org.tagmata.dsl.syntax.ScriptToken.TokenKind;
import org.tagmata.dsl.syntax.StringLiterals;
import org.tagmata.experiment.CreatureResolver;
import org.tagmata.model.Creature;
import org.tagmata.model.ModelPackage;
import org.tagmata.model.SourceClause;

/**
 * Resolves the {@code creature} clause of one experiment, which gives a name, a file or a folder,
 * and reads the creature files that it finds.
 */
final class CreatureFileResolver implements CreatureResolver {
  /**
   * A placeholder error that makes the check fail. The loader shows the creature file's own error
   * instead.
   */
  static final String UNREADABLE = "the creature's file has an error";

  private final ScriptFileSystem files;
  private final Path folder;
  private final Map<String, ScriptFile> filesRead = new LinkedHashMap<>();

  CreatureFileResolver(Path experiment, ScriptFileSystem files) {
    this.files = files;
    this.folder = experiment.resolveSibling("");
  }

  /** Returns the files that have been read, by their paths from the experiment's folder. */
  Map<String, ScriptFile> filesRead() {
    return filesRead;
  }

  @Override
  public List<Creature> find(SourceClause clause, CheckFindings findings) {
    boolean named = clause.getName() != null;
    var site =
        new ModelLocation(
            clause,
            named
                ? ModelPackage.Literals.SOURCE_CLAUSE__NAME
                : ModelPackage.Literals.SOURCE_CLAUSE__FILE,
            -1);
    List<Path> paths;
    try {
      paths =
          named
              ? resolveName(clause.getName(), site, findings)
              : resolvePath(clause.getFile(), site, findings);
    } catch (IOException e) {
      findings.error(site, ScriptFile.describeReadFailure(e));
      return List.of();
    } catch (InvalidPathException e) {
      findings.error(site, "this is not a path that this system allows: " + e.getReason());
      return List.of();
    }
    var creatures = new ArrayList<Creature>();
    for (var path : paths) {
      var file =
          filesRead.computeIfAbsent(
              path.toString().replace('\\', '/'),
              name -> ScriptFile.read(folder.resolve(path), files));
      if (ScriptLoader.readError(file, true).isPresent()) {
        findings.error(site, UNREADABLE);
      } else {
        creatures.add(file.script().getCreature());
        findings.link(site, file.script().getCreature());
      }
    }
    return creatures.size() == paths.size() ? creatures : List.of();
  }

  /** Returns the creature files in the experiment's folder, each with the name that it declares. */
  Map<Path, String> siblings() throws IOException {
    var names = new LinkedHashMap<Path, String>();
    for (var path : creaturesIn(Path.of(""))) {
      declaredName(path).ifPresent(name -> names.put(path, name));
    }
    return names;
  }

  /**
   * Finds the file that declares a creature: one that is named after it, or else the only one in
   * the folder.
   */
  private List<Path> resolveName(String name, ModelLocation site, CheckFindings findings)
      throws IOException {
    var similarlyNamed =
        creaturesIn(Path.of("")).stream()
            .filter(
                path -> looseForm(path.toString()).equals(looseForm(name + ScriptFile.CREATURE)))
            .toList();
    for (var path : similarlyNamed) {
      if (declaredName(path).filter(name::equals).isPresent()) {
        return List.of(path);
      }
    }
    var siblings = siblings();
    var declaring =
        siblings.keySet().stream().filter(path -> name.equals(siblings.get(path))).toList();
    if (declaring.size() == 1) {
      return declaring;
    }
    if (declaring.size() > 1) {
      String first = StringLiterals.quote(declaring.get(0).toString());
      String all =
          declaring.stream().limit(5).map(Path::toString).collect(Collectors.joining(", "));
      findings.error(
          site,
          "%s files declare '%s' (%s); name one, as in creature %s"
              .formatted(declaring.size(), name, all, first));
    } else if (!similarlyNamed.isEmpty() && !siblings.containsKey(similarlyNamed.get(0))) {
      // The file is too broken to declare a name, so its own error is the more useful one.
      return List.of(similarlyNamed.get(0));
    } else if (siblings.isEmpty()) {
      findings.error(
          site,
          "no creature '%s' in this folder; put its .creature file beside the experiment, or give its path in quotes"
              .formatted(name));
    } else {
      findings.unknown(site, "creature", name, siblings.values());
    }
    return List.of();
  }

  private List<Path> resolvePath(String written, ModelLocation site, CheckFindings findings)
      throws IOException {
    var path = Path.of(written.replace('\\', '/')).normalize();
    if (files.isFolder(folder.resolve(path))) {
      var pool = creaturesAmong(files.listGenePool(folder.resolve(path)), path);
      if (pool.isEmpty()) {
        findings.error(site, "the folder \"" + written + "\" has no .creature files");
      }
      return pool;
    }
    var parent = path.resolveSibling("");
    boolean listable = files.isFolder(folder.resolve(parent));
    if (listable && files.list(folder.resolve(parent)).contains(folder.resolve(path))) {
      return List.of(path);
    }
    var known =
        (listable ? creaturesIn(parent) : List.<Path>of())
            .stream().map(each -> each.toString().replace('\\', '/')).toList();
    String nearest = SpellingSuggester.nearest(written, known);
    String advice =
        nearest == null
            ? "a path starts from the experiment's folder"
            : "did you mean \"" + nearest + "\"?";
    findings.add(
        new ScriptProblem(true, site, "no file or folder \"" + written + "\"; " + advice, nearest));
    return List.of();
  }

  private List<Path> creaturesIn(Path relative) throws IOException {
    return creaturesAmong(files.list(folder.resolve(relative)), relative);
  }

  private List<Path> creaturesAmong(List<Path> found, Path relative) {
    return found.stream()
        .map(folder.resolve(relative)::relativize)
        // macOS and some editors leave hidden files with the same extension.
        .filter(
            name ->
                ScriptFile.hasExtension(name, ScriptFile.CREATURE)
                    && !name.toString().startsWith("."))
        .sorted(Comparator.comparing(name -> name.toString().replace('\\', '/')))
        .map(relative::resolve)
        .toList();
  }

  /**
   * Returns the name of the creature in a file. It scans no further than the name, since a folder
   * may hold many large champions.
   */
  private Optional<String> declaredName(Path path) {
    byte[] bytes;
    try {
      bytes = files.read(folder.resolve(path));
    } catch (IOException e) {
      return Optional.empty();
    }
    var scanner = new ScriptScanner(TextEncoding.detect(bytes).decode(bytes));
    boolean nameIsNext = false;
    for (var token = scanner.next();
        token.kind() != TokenKind.END && !token.is("{");
        token = scanner.next()) {
      if (nameIsNext && token.kind() == TokenKind.WORD) {
        return Optional.of(Identifiers.unquote(token.text()));
      }
      nameIsNext |= token.is("creature");
    }
    return Optional.empty();
  }

  /** Returns a name in a form that ignores case, hyphens, underscores and spaces. */
  private static String looseForm(String name) {
    return Normalizer.normalize(name, Normalizer.Form.NFC)
        .toLowerCase(Locale.ROOT)
        .replaceAll("[-_ ]", "");
  }
}
