package org.tagmata.diagram.internal.edit;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.tagmata.diagram.internal.graph.Draft;
import org.tagmata.dsl.internal.ide.Edit;
import org.tagmata.dsl.internal.ide.Renaming;
import org.tagmata.dsl.internal.read.Scripts;
import org.tagmata.dsl.internal.syntax.Names;
import org.tagmata.dsl.internal.syntax.Span;

/**
 * One change to a script, while it is being worked out. The change is a list of steps. Each step is a set of text edits on the text that the step before left, and the script is parsed again after each. No file or document is touched here.
 */
public final class Revision {
  private final Draft original;
  private final List<List<Edit>> steps = new ArrayList<>();
  private final Map<java.nio.file.Path, List<Edit>> elsewhere = new TreeMap<>();
  private final Set<String> selection = new LinkedHashSet<>();
  private final Supplier<List<java.nio.file.Path>> experiments;
  private Draft draft;

  private Revision(Draft draft, Supplier<List<java.nio.file.Path>> experiments) {
    this.experiments = experiments;
    original = draft;
    this.draft = draft;
  }

  /**
   * Works out a change. The result can always be parsed, and has no errors if the script had none.
   * @throws EditRefusedException if the change makes no sense, or would break the script
   */
  public static Revision of(Draft draft, Consumer<Revision> change) {
    return of(draft, List::of, change);
  }

  /**
   * Works out a change that may rename something.
   * @param experiments the experiments that a rename also changes, besides those in the script's folder
   * @throws EditRefusedException if the change makes no sense, or would break the script
   */
  public static Revision of(
      Draft draft, Supplier<List<java.nio.file.Path>> experiments, Consumer<Revision> change) {
    var revision = new Revision(draft, experiments);
    draft
        .obstacle()
        .ifPresent(
            error -> {
              throw new Refusal(
                  "Mend the script first. Line " + error.line() + ": " + error.message());
            });
    if (draft.isBlank()) {
      revision.start();
    }
    change.accept(revision);
    var result = revision.draft;
    if (draft.errors().isEmpty()
        && !result.errors().isEmpty()
        && !result.creature().getSegments().isEmpty()) {
      throw new Refusal(sentence(result.errors().get(0).message()));
    }
    return revision;
  }

  /**
   * Returns the script as the steps so far leave it.
   */
  public Draft draft() {
    return draft;
  }

  /**
   * Returns the steps, in the order in which they must be applied.
   */
  public List<List<Edit>> steps() {
    return steps;
  }

  /**
   * Returns the edits that a rename makes in the experiments that use the name, by file.
   */
  public Map<java.nio.file.Path, List<Edit>> elsewhere() {
    return elsewhere;
  }

  /**
   * Returns the ids of the nodes and edges to select after the change. Operations add to this set.
   */
  public Set<String> selection() {
    return selection;
  }

  Draft original() {
    return original;
  }

  Splices splices() {
    return new Splices(draft);
  }

  void apply(Edit edit) {
    apply(List.of(edit));
  }

  /**
   * Applies edits as one step. The edits may come in any order, and removals may overlap.
   */
  void apply(List<Edit> edits) {
    var step = new ArrayList<Edit>();
    var order =
        Comparator.<Edit>comparingInt(edit -> edit.span().offset())
            .thenComparingInt(edit -> edit.span().end());
    for (var edit : edits.stream().sorted(order).toList()) {
      var last = step.isEmpty() ? null : step.get(step.size() - 1);
      if (last != null && edit.span().offset() < last.span().end()) {
        var both = new Span(last.span().offset(), Math.max(last.span().end(), edit.span().end()));
        step.set(step.size() - 1, new Edit(both, last.text() + edit.text()));
      } else {
        step.add(edit);
      }
    }
    step.removeIf(edit -> edit.span().in(draft.text()).equals(edit.text()));
    if (!step.isEmpty()) {
      var next = draft.with(Edit.apply(step, draft.text()));
      next.obstacle()
          .ifPresent(
              error -> {
                throw new Refusal(sentence(error.message()));
              });
      steps.add(step);
      draft = next;
    }
  }

  /**
   * Renames the declaration whose name is at a span, wherever the name is used.
   */
  void rename(Span name, String typed) {
    var file = draft.file().toAbsolutePath().normalize();
    var scripts =
        new Scripts(
            draft.catalog(), draft.scripts().files().withUnsaved(Map.of(file, draft.text())));
    try {
      elsewhere.putAll(new Renaming(scripts, file, name.offset(), experiments.get()).to(typed));
    } catch (Renaming.Refused e) {
      throw new Refusal(sentence(String.valueOf(e.getMessage())));
    }
    apply(Objects.requireNonNull(elsewhere.remove(file)));
  }

  /**
   * Writes an empty creature, named after the file, into a blank script.
   */
  private void start() {
    String stem =
        String.valueOf(draft.file().getFileName())
            .replaceFirst("\\.[^.]*$", "")
            .replaceAll("[^\\p{L}\\p{N}]", "");
    String name =
        stem.isEmpty()
            ? "Creature"
            : stem.substring(0, 1).toUpperCase(Locale.ROOT) + stem.substring(1);
    String text = draft.text();
    String lead = text.isEmpty() || text.endsWith("\n") ? "" : "\n";
    apply(splices().insert(text.length(), lead + "creature " + Names.write(name) + " {\n}\n"));
  }

  private static String sentence(String message) {
    return message.substring(0, 1).toUpperCase(Locale.ROOT) + message.substring(1) + ".";
  }
}
