package org.tagmata.dsl.internal.ide;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.xtext.EcoreUtil2;
import org.tagmata.core.internal.check.Link;
import org.tagmata.core.internal.check.Site;
import org.tagmata.dsl.internal.read.Diagnostic;
import org.tagmata.dsl.internal.read.Loaded;
import org.tagmata.dsl.internal.read.ScriptFile;
import org.tagmata.dsl.internal.read.Scripts;
import org.tagmata.dsl.internal.syntax.Span;
import org.tagmata.dsl.internal.syntax.Syntax;
import org.tagmata.dsl.internal.syntax.Token.Kind;
import org.tagmata.model.Actuator;
import org.tagmata.model.Named;
import org.tagmata.model.Neuron;
import org.tagmata.model.SourceClause;

/**
 * Answers an editor's questions about one checked version of a script: its problems and their quick fixes, where a name is declared, and the help for a word. A caret is an offset into the script's text.
 * @param loaded the result of checking the script
 */
public record Analysis(Loaded<?> loaded) {
  /**
   * Reads and checks a script file.
   */
  public static Analysis of(Scripts scripts, Path file) {
    return new Analysis(scripts.check(file));
  }

  /**
   * Checks text as if the given file held it.
   */
  public static Analysis of(Scripts scripts, Path file, String text) {
    return new Analysis(scripts.check(ScriptFile.parse(file, text)));
  }

  /**
   * Returns the script's own problems. For each faulty creature file that an experiment names, it adds that file's first error at the experiment's {@code creature} clause.
   */
  public List<Diagnostic> diagnostics() {
    var file = loaded.file();
    var diagnostics = new ArrayList<Diagnostic>();
    var told = new HashSet<Path>();
    for (var each : loaded.diagnostics()) {
      if (each.file().equals(file.path())) {
        diagnostics.add(each);
      } else if (each.error() && told.add(each.file())) {
        var clauses = EcoreUtil2.getAllContentsOfType(file.script(), SourceClause.class);
        String message =
            "in %s, line %s: %s".formatted(each.file().getFileName(), each.line(), each.message());
        diagnostics.add(file.diagnostic(true, file.span(Site.name(clauses.get(0))), message, null));
      }
    }
    return diagnostics;
  }

  /**
   * Returns the quick fixes of those problems that have one.
   */
  public List<Fix> fixes() {
    return diagnostics().stream()
        .flatMap(each -> Fix.of(each, loaded.file().text()).stream())
        .toList();
  }

  /**
   * Returns the span of the name or quoted text under a caret.
   */
  public Optional<Span> wordAt(int caret) {
    var tokens = loaded.file().syntax().tokens();
    int index = tokens.indexAt(caret);
    return List.of(tokens.get(index), tokens.get(index - 1)).stream()
        .filter(token -> token.kind() == Kind.WORD || token.kind() == Kind.STRING)
        .map(Span::of)
        .filter(span -> span.holds(caret))
        .findFirst();
  }

  /**
   * Returns where the name under a caret is declared. A declaration counts as its own definition.
   */
  public List<Place> definitions(int caret) {
    return declarations(caret).stream().flatMap(each -> place(each).stream()).distinct().toList();
  }

  /**
   * Returns the hover help for the catalog word, declared name, parameter or keyword under a caret.
   */
  public Optional<Help> help(int caret) {
    var tokens = loaded.file().syntax().tokens();
    var word = wordAt(caret);
    if (word.isEmpty()) {
      return Optional.empty();
    }
    for (var link : linksAt(word.get())) {
      if (link instanceof Link.ToWord use) {
        return Optional.of(Help.of(use.word()));
      }
      if (link instanceof Link.ToElement use) {
        return loaded.fileOf(use.declaration()).map(file -> describe(file, use.declaration()));
      }
    }
    for (var link : linksAt(word.get())) {
      if (link instanceof Link.ToParameter use) {
        return Optional.of(Help.of(use.parameter()));
      }
    }
    int index = tokens.indexAt(word.get().offset());
    var skim = new Skim(tokens);
    var help = skim.isKeyword(index) ? Help.ofKeyword(tokens.get(index).text()) : Help.NONE;
    return Optional.of(help).filter(each -> !each.equals(Help.NONE));
  }

  /**
   * Returns the model elements that the name under a caret refers to or declares.
   */
  List<EObject> declarations(int caret) {
    var word = wordAt(caret).orElse(null);
    var found = new ArrayList<EObject>();
    if (word == null) {
      return found;
    }
    for (var link : linksAt(word)) {
      if (link instanceof Link.ToElement use) {
        found.add(use.declaration());
      }
    }
    loaded
        .file()
        .script()
        .eAllContents()
        .forEachRemaining(
            element -> {
              if (declares(element) && loaded.file().span(nameOf(element)).equals(word)) {
                found.add(element);
              }
            });
    return found;
  }

  /**
   * Returns the location of a declaration's name.
   */
  Optional<Place> place(EObject declaration) {
    return place(nameOf(declaration));
  }

  Optional<Place> place(Site site) {
    return loaded.fileOf(site.element()).map(file -> new Place(file.path(), file.span(site)));
  }

  /**
   * Returns whether an element declares a name. An unnamed actuator such as {@code servo()} does not: it is known by its catalog word.
   */
  static boolean declares(EObject element) {
    return (element instanceof Named named && named.getName() != null)
        || (element instanceof Neuron neuron
            && neuron.getTarget() != null
            && neuron.getTarget().getSteps().size() == 1);
  }

  private static Site nameOf(EObject declaration) {
    if (declaration instanceof Neuron neuron) {
      return Site.name(neuron.getTarget().getSteps().get(0));
    }
    return Site.name(
        declaration instanceof Actuator actuator && actuator.getName() == null
            ? actuator.getCall()
            : declaration);
  }

  private List<Link> linksAt(Span word) {
    var file = loaded.file();
    return loaded.links().stream()
        .filter(link -> file.holds(link.use().element()) && file.span(link.use()).equals(word))
        .toList();
  }

  /**
   * Returns help made of a declaration's first line and the comments just above it.
   */
  private static Help describe(ScriptFile file, EObject declaration) {
    var tokens = file.syntax().tokens();
    var span = Syntax.span(declaration).orElseThrow();
    String head = span.in(file.text()).split("[{\r\n]", 2)[0].strip();
    int first = tokens.indexAt(span.offset());
    var comment = new StringBuilder();
    int line = tokens.lineOf(first);
    for (int index = tokens.comments().size() - 1; index >= 0; index--) {
      var each = tokens.comments().get(index);
      boolean alone = first == 0 || tokens.line(each.offset()) > tokens.lineOf(first - 1);
      if (each.end() <= span.offset() && alone && tokens.line(each.end()) >= line - 1) {
        comment.insert(0, each.text().replaceAll("^//+|^/\\*+|\\*+/$|(?m)^\\s*\\*(?!/)", "") + " ");
        line = tokens.line(each.offset());
      }
    }
    return Help.of(head, comment.toString().replaceAll("\\s+", " ").strip());
  }
}
