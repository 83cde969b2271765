package org.tagmata.diagram.graph;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.core.search.Genotype;
import org.tagmata.diagram.internal.graph.ScriptPaths;
import org.tagmata.dsl.load.LoadResult;
import org.tagmata.dsl.load.ScriptLoader;
import org.tagmata.dsl.load.SourceDiagnostic;
import org.tagmata.dsl.syntax.Identifiers;
import org.tagmata.dsl.syntax.ParsedScript;
import org.tagmata.dsl.syntax.TextSpan;
import org.tagmata.dsl.syntax.TokenList;
import org.tagmata.model.Brain;
import org.tagmata.model.Creature;
import org.tagmata.model.Expression;
import org.tagmata.model.Literal;
import org.tagmata.model.ModelFactory;
import org.tagmata.model.Param;
import org.tagmata.model.Range;
import org.tagmata.model.Reference;
import org.tagmata.model.Segment;
import org.tagmata.model.value.Numbers;

/**
 * One version of a creature's script, parsed and checked, with its brain and body diagrams. The
 * script may have errors. A draft is immutable and thread-safe; an edit makes a new one.
 */
public final class CreatureDraft {
  private final ScriptLoader scripts;
  private final LoadResult<Genotype> loaded;
  private final Creature creature;
  private final PathLookup paths;
  private @Nullable Diagram brain;
  private @Nullable Diagram body;

  /** Parses and checks text as if it were the contents of a file. */
  public CreatureDraft(ScriptLoader scripts, java.nio.file.Path file, String text) {
    this.scripts = scripts;
    loaded = scripts.loadCreature(file, text);
    var parsed = loaded.file().error().isEmpty() ? loaded.file().script().getCreature() : null;
    creature = parsed == null ? ModelFactory.eINSTANCE.createCreature() : parsed;
    paths = new PathLookup(creature, scripts.catalog(), loaded.links());
  }

  /** Returns a draft of the same file with other text. */
  public CreatureDraft withText(String text) {
    return new CreatureDraft(scripts, file(), text);
  }

  /** Returns the loader that parsed this draft, and that finds the files beside it. */
  public ScriptLoader scripts() {
    return scripts;
  }

  /** Returns the catalog of words that the script was checked against. */
  public Catalog catalog() {
    return scripts.catalog();
  }

  /** Returns the script's file, whose contents on disk may differ from the draft. */
  public java.nio.file.Path file() {
    return loaded.file().path();
  }

  /** Returns the whole text of the script. */
  public String text() {
    return loaded.file().text();
  }

  /** Returns the tokens of the text, which are there even if it cannot be parsed. */
  public TokenList tokens() {
    return loaded.file().syntax().tokens();
  }

  /** Returns the script's model, which is empty if the script is blank or cannot be parsed. */
  public Creature creature() {
    return creature;
  }

  /** Returns the lookup for the paths in the creature's brains. */
  public PathLookup paths() {
    return paths;
  }

  /** Returns the genotype, which is empty while the script has errors. */
  public Optional<Genotype> genotype() {
    return Optional.ofNullable(loaded.value());
  }

  /**
   * Returns whether the script holds no more than comments and a version line, so that a creature
   * can be started in it.
   */
  public boolean isBlank() {
    var tokens = tokens();
    return loaded.file().bytes().length == text().getBytes(StandardCharsets.UTF_8).length
        && (tokens.size() == 0 || (tokens.size() == 2 && tokens.get(0).is("tagmata")));
  }

  /**
   * Returns the error that keeps the script from being read as a creature, and so from having
   * diagrams.
   */
  public Optional<SourceDiagnostic> syntaxError() {
    return creature.getName() != null || isBlank()
        ? Optional.empty()
        : errors().stream().findFirst();
  }

  /** Returns the script's errors, without its warnings. */
  public List<SourceDiagnostic> errors() {
    return loaded.diagnostics().stream().filter(SourceDiagnostic::error).toList();
  }

  /** Returns the diagram of the neurons and wires of all the creature's brains. */
  public synchronized Diagram brain() {
    if (brain == null) {
      brain = new BrainDiagramBuilder(this).build(loaded.diagnostics());
    }
    return brain;
  }

  /** Returns the diagram of the creature's segments and joints. */
  public synchronized Diagram body() {
    if (body == null) {
      body = BodyDiagramBuilder.build(this, loaded.diagnostics());
    }
    return body;
  }

  /** Returns where an element of a draft's model is written. */
  public static TextSpan span(EObject element) {
    return ParsedScript.span(element).orElseThrow();
  }

  /** Returns the text of an element as the script has it. */
  public String text(EObject element) {
    return span(element).textIn(text());
  }

  /** Returns the first segment with a name. */
  public Optional<Segment> segment(String name) {
    return creature.getSegments().stream().filter(each -> each.getName().equals(name)).findFirst();
  }

  /** Returns the params that a reference names. There is at most one in a script without errors. */
  public Stream<Param> paramsNamedBy(Reference reference) {
    String name = ScriptPaths.text(reference.getPath());
    return creature.getParams().stream()
        .filter(param -> Identifiers.quoteIfNeeded(param.getName()).equals(name));
  }

  /**
   * Returns the brain blocks of the segment with a name or, for an empty name, the central brain
   * blocks.
   */
  public List<Brain> brains(String scope) {
    return scope.isEmpty()
        ? creature.getBrains()
        : segment(scope).<List<Brain>>map(Segment::getBrains).orElse(List.of());
  }

  /** Returns every element of a type in the creature, in the model's order. */
  public <T extends EObject> List<T> all(Class<T> type) {
    return descendants(creature, type);
  }

  /** Returns every element of a type that another element contains, at any depth. */
  public static <T extends EObject> List<T> descendants(EObject root, Class<T> type) {
    var found = new ArrayList<T>();
    root.eAllContents()
        .forEachRemaining(
            each -> {
              if (type.isInstance(each)) {
                found.add(type.cast(each));
              }
            });
    return found;
  }

  /**
   * Returns an expression in a few characters, for a label. A param or a gene is shown as its
   * rounded value.
   */
  String shortText(Expression value) {
    if (value instanceof Literal literal) {
      return Numbers.format(literal.getValue().value(), 3)
          + literal.getValue().symbol().replace("deg", "°");
    }
    if (value instanceof Reference reference) {
      for (var param : paramsNamedBy(reference).toList()) {
        if (param.getValue() instanceof Literal literal) {
          return shortText(literal);
        }
      }
    }
    if (value instanceof Range range) {
      return shortText(range.getLow()) + " to " + shortText(range.getHigh());
    }
    String text = text(value).replaceAll("\\s+", " ");
    return text.length() > 18 ? text.substring(0, 17) + "…" : text;
  }
}
