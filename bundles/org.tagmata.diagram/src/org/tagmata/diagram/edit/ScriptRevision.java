package org.tagmata.diagram.edit;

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
import org.tagmata.diagram.graph.CreatureDraft;
import org.tagmata.dsl.ide.RenameOperation;
import org.tagmata.dsl.ide.ScriptEdit;
import org.tagmata.dsl.load.ScriptFile;
import org.tagmata.dsl.load.ScriptLoader;
import org.tagmata.dsl.syntax.Identifiers;
import org.tagmata.dsl.syntax.TextSpan;

/**
 * One change to a script, while it is being worked out. The change is a list of steps. Each step is
 * a set of text edits on the text that the step before left, and the script is parsed again after
 * each. No file or document is touched here.
 */
public final class ScriptRevision {
  private final CreatureDraft original;
  private final List<List<ScriptEdit>> steps = new ArrayList<>();
  private final Map<java.nio.file.Path, List<ScriptEdit>> otherFileEdits = new TreeMap<>();
  private final Set<String> selection = new LinkedHashSet<>();
  private final Supplier<List<java.nio.file.Path>> experiments;
  private CreatureDraft draft;

  private ScriptRevision(CreatureDraft draft, Supplier<List<java.nio.file.Path>> experiments) {
    this.experiments = experiments;
    original = draft;
    this.draft = draft;
  }

  /**
   * Works out a change. The result can always be parsed, and has no errors if the script had none.
   *
   * @throws EditRefusedException if the change makes no sense, or would break the script
   */
  static ScriptRevision of(CreatureDraft draft, Consumer<ScriptRevision> change) {
    return of(draft, List::of, change);
  }

  /**
   * Works out a change that may rename something.
   *
   * @param experiments the experiments that a rename also changes, besides those in the script's
   *     folder
   * @throws EditRefusedException if the change makes no sense, or would break the script
   */
  public static ScriptRevision of(
      CreatureDraft draft,
      Supplier<List<java.nio.file.Path>> experiments,
      Consumer<ScriptRevision> change) {
    var revision = new ScriptRevision(draft, experiments);
    draft
        .syntaxError()
        .ifPresent(
            error -> {
              throw new EditRefusedException(
                  "Fix the script's error first. Line " + error.line() + ": " + error.message());
            });
    if (draft.isBlank()) {
      revision.startCreature();
    }
    change.accept(revision);
    var result = revision.draft;
    if (draft.errors().isEmpty()
        && !result.errors().isEmpty()
        && !result.creature().getSegments().isEmpty()) {
      throw new EditRefusedException(asSentence(result.errors().get(0).message()));
    }
    return revision;
  }

  /** Returns the script as the steps so far leave it. */
  public CreatureDraft draft() {
    return draft;
  }

  /** Returns the steps, in the order in which they must be applied. */
  public List<List<ScriptEdit>> steps() {
    return steps;
  }

  /** Returns the edits that a rename makes in the experiments that use the name, by file. */
  public Map<java.nio.file.Path, List<ScriptEdit>> otherFileEdits() {
    return otherFileEdits;
  }

  /**
   * Returns the ids of the nodes and edges to select after the change. Operations add to this set.
   */
  public Set<String> selection() {
    return selection;
  }

  CreatureDraft original() {
    return original;
  }

  TextSplicer splicer() {
    return new TextSplicer(draft);
  }

  void apply(ScriptEdit edit) {
    apply(List.of(edit));
  }

  /** Applies edits as one step. The edits may come in any order, and removals may overlap. */
  void apply(List<ScriptEdit> edits) {
    var step = new ArrayList<ScriptEdit>();
    var order =
        Comparator.<ScriptEdit>comparingInt(edit -> edit.span().offset())
            .thenComparingInt(edit -> edit.span().end());
    for (var edit : edits.stream().sorted(order).toList()) {
      var last = step.isEmpty() ? null : step.get(step.size() - 1);
      if (last != null && edit.span().offset() < last.span().end()) {
        var merged =
            new TextSpan(last.span().offset(), Math.max(last.span().end(), edit.span().end()));
        step.set(step.size() - 1, new ScriptEdit(merged, last.text() + edit.text()));
      } else {
        step.add(edit);
      }
    }
    step.removeIf(edit -> edit.span().textIn(draft.text()).equals(edit.text()));
    if (!step.isEmpty()) {
      var next = draft.withText(ScriptEdit.apply(step, draft.text()));
      next.syntaxError()
          .ifPresent(
              error -> {
                throw new EditRefusedException(asSentence(error.message()));
              });
      steps.add(step);
      draft = next;
    }
  }

  /** Renames the declaration whose name is at a span, wherever the name is used. */
  void rename(TextSpan name, String typed) {
    var file = draft.file().toAbsolutePath().normalize();
    var scripts =
        new ScriptLoader(
            draft.catalog(), draft.scripts().files().withUnsaved(Map.of(file, draft.text())));
    try {
      otherFileEdits.putAll(
          new RenameOperation(scripts, file, name.offset(), experiments.get()).editsFor(typed));
    } catch (RenameOperation.RenameRefusedException e) {
      throw new EditRefusedException(asSentence(String.valueOf(e.getMessage())));
    }
    apply(Objects.requireNonNull(otherFileEdits.remove(file)));
  }

  /** Writes an empty creature, named after the file, into a blank script. */
  private void startCreature() {
    String stem = ScriptFile.stem(draft.file()).replaceAll("[^\\p{L}\\p{N}]", "");
    String name =
        stem.isEmpty()
            ? "Creature"
            : stem.substring(0, 1).toUpperCase(Locale.ROOT) + stem.substring(1);
    String text = draft.text();
    String lead = text.isEmpty() || text.endsWith("\n") ? "" : "\n";
    apply(
        splicer()
            .insert(
                text.length(), lead + "creature " + Identifiers.quoteIfNeeded(name) + " {\n}\n"));
  }

  private static String asSentence(String message) {
    return message.substring(0, 1).toUpperCase(Locale.ROOT) + message.substring(1) + ".";
  }
}
