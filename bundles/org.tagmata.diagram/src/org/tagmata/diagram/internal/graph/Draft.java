package org.tagmata.diagram.internal.graph;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.core.search.Genotype;
import org.tagmata.dsl.internal.read.Diagnostic;
import org.tagmata.dsl.internal.read.Loaded;
import org.tagmata.dsl.internal.read.Scripts;
import org.tagmata.dsl.internal.syntax.Names;
import org.tagmata.dsl.internal.syntax.Span;
import org.tagmata.dsl.internal.syntax.Syntax;
import org.tagmata.dsl.internal.syntax.Tokens;
import org.tagmata.model.Brain;
import org.tagmata.model.Creature;
import org.tagmata.model.Expression;
import org.tagmata.model.Literal;
import org.tagmata.model.ModelFactory;
import org.tagmata.model.Range;
import org.tagmata.model.Reference;
import org.tagmata.model.Segment;
import org.tagmata.model.value.Numbers;

/**
 * One version of a creature's script, parsed and checked, with its brain and body diagrams. The script may have errors. A draft is immutable and thread-safe; an edit makes a new one.
 */
public final class Draft {
  private final Scripts scripts;
  private final Loaded<Genotype> loaded;
  private final Creature creature;
  private final Reach reach;
  private @Nullable Diagram brain;
  private @Nullable Diagram body;

  /**
   * Parses and checks text as if it were the contents of a file.
   */
  public Draft(Scripts scripts, java.nio.file.Path file, String text) {
    this.scripts = scripts;
    loaded = scripts.creature(file, text);
    var parsed = loaded.file().error().isEmpty() ? loaded.file().script().getCreature() : null;
    creature = parsed == null ? ModelFactory.eINSTANCE.createCreature() : parsed;
    reach = new Reach(creature, scripts.catalog(), loaded.links());
  }

  /**
   * Returns a draft of the same file with other text.
   */
  public Draft with(String text) {
    return new Draft(scripts, file(), text);
  }

  public Scripts scripts() {
    return scripts;
  }

  public Catalog catalog() {
    return scripts.catalog();
  }

  public java.nio.file.Path file() {
    return loaded.file().path();
  }

  public String text() {
    return loaded.file().text();
  }

  public Tokens tokens() {
    return loaded.file().syntax().tokens();
  }

  /**
   * Returns the script's model, which is empty if the script is blank or cannot be parsed.
   */
  public Creature creature() {
    return creature;
  }

  public Reach reach() {
    return reach;
  }

  /**
   * Returns the genotype, which is empty while the script has errors.
   */
  public Optional<Genotype> genotype() {
    return Optional.ofNullable(loaded.value());
  }

  /**
   * Returns whether the script holds no more than comments and a version line, so that a creature can be started in it.
   */
  public boolean isBlank() {
    var tokens = tokens();
    return loaded.file().bytes().length == text().getBytes(StandardCharsets.UTF_8).length
        && (tokens.size() == 0 || (tokens.size() == 2 && tokens.get(0).is("tagmata")));
  }

  /**
   * Returns the error that keeps the script from being read as a creature, and so from having diagrams.
   */
  public Optional<Diagnostic> obstacle() {
    return creature.getName() != null || isBlank()
        ? Optional.empty()
        : errors().stream().findFirst();
  }

  public List<Diagnostic> errors() {
    return loaded.diagnostics().stream().filter(Diagnostic::error).toList();
  }

  /**
   * Returns the diagram of the neurons and wires of all the creature's brains.
   */
  public synchronized Diagram brain() {
    if (brain == null) {
      brain = new BrainGraph(this).build(loaded.diagnostics());
    }
    return brain;
  }

  /**
   * Returns the diagram of the creature's segments and joints.
   */
  public synchronized Diagram body() {
    if (body == null) {
      body = BodyDiagram.of(this, loaded.diagnostics());
    }
    return body;
  }

  /**
   * Returns where an element of a draft's model is written.
   */
  public static Span span(EObject element) {
    return Syntax.span(element).orElseThrow();
  }

  /**
   * Returns the text of an element as the script has it.
   */
  public String text(EObject element) {
    return span(element).in(text());
  }

  public Optional<Segment> segment(String name) {
    return creature.getSegments().stream().filter(each -> each.getName().equals(name)).findFirst();
  }

  /**
   * Returns the brain blocks of the segment with a name or, for an empty name, the central brain blocks.
   */
  public List<Brain> brains(String scope) {
    return scope.isEmpty()
        ? creature.getBrains()
        : segment(scope).<List<Brain>>map(Segment::getBrains).orElse(List.of());
  }

  /**
   * Returns every element of a type in the creature, in the model's order.
   */
  public <T extends EObject> List<T> all(Class<T> type) {
    return within(creature, type);
  }

  /**
   * Returns every element of a type that another element contains, at any depth.
   */
  public static <T extends EObject> List<T> within(EObject root, Class<T> type) {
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
   * Returns an expression in a few characters, for a label. A param or a gene is shown as its rounded value.
   */
  String brief(Expression value) {
    if (value instanceof Literal literal) {
      return Numbers.format(literal.getValue().value(), 3)
          + literal.getValue().symbol().replace("deg", "°");
    }
    if (value instanceof Reference reference) {
      for (var param : creature.getParams()) {
        if (param.getValue() instanceof Literal literal
            && Names.write(param.getName()).equals(Reach.text(reference.getPath()))) {
          return brief(literal);
        }
      }
    }
    if (value instanceof Range range) {
      return brief(range.getLow()) + " to " + brief(range.getHigh());
    }
    String text = text(value).replaceAll("\\s+", " ");
    return text.length() > 18 ? text.substring(0, 17) + "…" : text;
  }
}
