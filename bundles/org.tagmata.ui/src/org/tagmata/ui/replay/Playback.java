package org.tagmata.ui.replay;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Collectors;
import org.tagmata.core.search.Result;
import org.tagmata.model.value.Numbers;
import org.tagmata.render.scene.TrialClip;
import org.tagmata.render.scene.TrialClips;
import org.tagmata.trial.TrialReplay;

/**
 * The state of the replay that the player holds, from the creature at rest to the finished trial.
 *
 * @param clip the recorded trial, or the body at rest until the trial has been simulated; empty if
 *     the body cannot be grown
 * @param signals the names of the signals in each frame
 * @param result the trial's result, which is empty until it has been simulated
 * @param cue the cue of the variant that is shown, if the trial has cues and has been simulated
 * @param progress the text that follows "Simulating…" in the caption; may be empty
 */
public record Playback(
    ReplayRequest request,
    Optional<TrialClip> clip,
    List<String> signals,
    Optional<Result> result,
    OptionalDouble cue,
    String progress) {
  private static final int MAX_FITNESS_LENGTH = 32;

  /** Returns the playback of a trial that has no frames yet, or that failed without any. */
  static Playback atRest(
      ReplayRequest request, Optional<TrialClip> clip, Optional<Result> result, String progress) {
    return new Playback(request, clip, List.of(), result, OptionalDouble.empty(), progress);
  }

  /** Returns the playback of a simulated trial. */
  static Playback of(ReplayRequest request, TrialReplay replay) {
    var shown = replay.shown();
    return new Playback(
        request,
        Optional.of(TrialClips.of(replay, request.conditions())),
        replay.nodeNames(),
        Optional.of(replay.result()),
        shown.rules().cues().isEmpty() ? OptionalDouble.empty() : OptionalDouble.of(shown.cue()),
        "");
  }

  /** Returns one line with the scores, what they measure, and the request's note. */
  public String caption() {
    var pieces = new ArrayList<String>();
    var conditions = request.conditions();
    // On unseen variants the note begins with the score over all of them, which matters more than
    // the score of this one.
    boolean noteFirst = conditions.isUnseen();
    if (noteFirst) {
      pieces.add(request.note());
    }
    if (result.isEmpty()) {
      pieces.add("Simulating…" + progress);
    } else if (result.get().failure() == null) {
      pieces.add(
          (conditions.isUnseen()
                  ? "this median variant scores "
                  : conditions.rules().repeats() > 1 ? "Training score " : "Score ")
              + result.get().objectives().stream()
                  .map(Playback::formatScore)
                  .collect(Collectors.joining(", "))
              + " = "
              + shortened(conditions.scoring().description()));
    }
    request
        .halfStepScore()
        .ifPresent(
            score ->
                pieces.add(
                    noteFirst ? 1 : pieces.size(),
                    Double.isFinite(score)
                        ? formatScore(score) + " at half the step"
                        : "fails at half the step"));
    cue.ifPresent(value -> pieces.add("cue " + Numbers.format(value, 4)));
    if (!noteFirst && !request.note().isEmpty()) {
      pieces.add(request.note());
    }
    return String.join("  ·  ", pieces);
  }

  /**
   * Returns the warnings to show: that the trial failed, that its score may depend on the physics
   * step, or that it differs from the recorded trial.
   */
  public List<String> warnings() {
    var warnings = new ArrayList<String>();
    result.map(Result::failure).ifPresent(reason -> warnings.add("The trial failed: " + reason));
    if (request.fragile()) {
      warnings.add(
          "At half the physics step it keeps less than 70% of its gain, so its score may depend on the step.");
    }
    var recorded = request.recordedHash();
    if (result.isPresent()
        && recorded.isPresent()
        && recorded.getAsLong() != result.get().trajectoryHash()) {
      warnings.add(
          "This replay differs from the recorded trial. Has an engine or a plug-in changed since?");
    }
    return warnings;
  }

  /** Cuts a long fitness short at a space, so that the caption leaves room for the picture. */
  private static String shortened(String fitness) {
    int space = fitness.lastIndexOf(' ', MAX_FITNESS_LENGTH);
    return fitness.length() <= MAX_FITNESS_LENGTH || space < 0
        ? fitness
        : fitness.substring(0, space) + " …";
  }

  private static String formatScore(double score) {
    return String.format(
        Locale.ROOT, score != 0 && Math.abs(score) < 0.001 ? "%.2e" : "%.3f", score);
  }
}
