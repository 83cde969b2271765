package org.tagmata.ui.internal.replay;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import org.tagmata.core.search.Result;
import org.tagmata.render.internal.scene.Clip;

/**
 * What the player holds.
 *
 * @param clip the body at rest until the trial has been simulated; none if it cannot be grown
 * @param signals the names of a frame's signals
 * @param result none until the trial has been simulated
 * @param progress what follows "Simulating…" until then; may be empty
 */
public record Playback(
    Showing showing,
    Optional<Clip> clip,
    List<String> signals,
    Optional<Result> result,
    String progress) {
  /** One with nothing to say about its progress. */
  public Playback(
      Showing showing, Optional<Clip> clip, List<String> signals, Optional<Result> result) {
    this(showing, clip, signals, result, "");
  }

  /** The scores and the note, in a line. */
  public String caption() {
    var pieces = new ArrayList<String>();
    var conditions = showing.conditions();
    // The note then begins with the true score, which matters more than that of one variant.
    boolean noteFirst = conditions.isUnseen();
    if (noteFirst) {
      pieces.add(showing.note());
    }
    if (result.isEmpty()) {
      pieces.add("Simulating…" + progress);
    } else if (result.get().failure() == null) {
      pieces.add(
          (conditions.isUnseen()
                  ? "this median variant scores "
                  : conditions.rules().repeats() > 1 ? "Training score " : "Score ")
              + result.get().objectives().stream()
                  .map(Playback::brief)
                  .collect(Collectors.joining(", ")));
    }
    showing
        .halfStepScore()
        .ifPresent(
            score ->
                pieces.add(
                    noteFirst ? 1 : pieces.size(),
                    Double.isFinite(score)
                        ? brief(score) + " at half the step"
                        : "fails at half the step"));
    if (!noteFirst && !showing.note().isEmpty()) {
      pieces.add(showing.note());
    }
    return String.join("  ·  ", pieces);
  }

  /** Why the trial failed, and whether it differs from the recorded one. */
  public List<String> warnings() {
    var warnings = new ArrayList<String>();
    result.map(Result::failure).ifPresent(reason -> warnings.add("The trial failed: " + reason));
    if (showing.fragile()) {
      warnings.add(
          "At half the step it keeps less than 70% of its gain, so it may owe that to the solver.");
    }
    var recorded = showing.recordedHash();
    if (result.isPresent()
        && recorded.isPresent()
        && recorded.getAsLong() != result.get().trajectoryHash()) {
      warnings.add(
          "This replay differs from the recorded trial. Has an engine or a plug-in changed since?");
    }
    return warnings;
  }

  private static String brief(double score) {
    return String.format(
        Locale.ROOT, score != 0 && Math.abs(score) < 0.001 ? "%.2e" : "%.3f", score);
  }
}
