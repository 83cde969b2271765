package org.tagmata.runs.report;

import static org.tagmata.runs.report.HtmlElement.of;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;
import org.tagmata.render.media.FrameStyle;
import org.tagmata.render.media.GifWriter;
import org.tagmata.render.media.TrialSpan;
import org.tagmata.render.scene.SceneTheme;
import org.tagmata.render.scene.TrialClips;
import org.tagmata.runs.chart.DisplayFormat;
import org.tagmata.runs.store.CreatureRecord;
import org.tagmata.runs.store.RecordedTrial;
import org.tagmata.runs.store.RunException;
import org.tagmata.trial.TrialReplay;

/**
 * Divides a report's limited number of replays among its runs, and renders each as an animated GIF
 * that is embedded in the page.
 */
final class ReplayGifs {
  private static final GifQuality HIGH_QUALITY =
      new GifQuality(new FrameStyle(480, 270, SceneTheme.LIGHT), 20, 10);
  private static final GifQuality LOW_QUALITY =
      new GifQuality(new FrameStyle(320, 180, SceneTheme.LIGHT), 14, 5);

  /** The number of champions that are rendered in high quality. */
  private static final int MAX_HIGH_QUALITY = 6;

  private ReplayGifs() {}

  private record GifQuality(FrameStyle look, int framesPerSecond, double seconds) {}

  private record ReplayRequest(ReplayPanel panel, long creature) {}

  private record RenderedReplay(HtmlElement figure, @Nullable String warning) {}

  /**
   * Renders at most {@code limit} replays into their panels. The champions of the leading runs come
   * first. After them, a further creature of a leading run alternates with the champion of another
   * run.
   *
   * @param leading the panels of the best run of each setting
   * @param others the panels of the remaining runs
   */
  static void fill(
      List<ReplayPanel> leading,
      List<ReplayPanel> others,
      int limit,
      Consumer<String> warnings,
      DoubleConsumer progress) {
    var requests = new ArrayList<ReplayRequest>();
    var leaders = roundRobin(leading);
    var rest = roundRobin(others);
    requests.addAll(leaders.subList(0, leading.size()));
    int next = 0;
    for (var request : leaders.subList(leading.size(), leaders.size())) {
      requests.add(request);
      if (next < others.size()) {
        requests.add(rest.get(next++));
      }
    }
    requests.addAll(rest.subList(next, rest.size()));
    var granted = requests.subList(0, Math.min(limit, requests.size()));
    var highQuality = requests.subList(0, Math.min(MAX_HIGH_QUALITY, leading.size()));
    var done = new AtomicInteger();
    var renderedReplays =
        granted.parallelStream()
            .map(
                request -> {
                  var rendered =
                      render(request, highQuality.contains(request) ? HIGH_QUALITY : LOW_QUALITY);
                  progress.accept((double) done.incrementAndGet() / granted.size());
                  return rendered;
                })
            .toList();
    for (int i = 0; i < renderedReplays.size(); i++) {
      var request = granted.get(i);
      var rendered = renderedReplays.get(i);
      request.panel().addReplay(request.creature(), rendered.figure());
      if (rendered.warning() != null) {
        warnings.accept(request.panel().reported().label() + ": " + rendered.warning());
      }
    }
  }

  /** Returns every panel's first request, then every panel's second, and so on. */
  private static List<ReplayRequest> roundRobin(List<ReplayPanel> panels) {
    var requested = panels.stream().map(ReplayPanel::requestedCreatures).toList();
    var requests = new ArrayList<ReplayRequest>();
    int rounds = requested.stream().mapToInt(List::size).max().orElse(0);
    for (int round = 0; round < rounds; round++) {
      for (int i = 0; i < panels.size(); i++) {
        if (round < requested.get(i).size()) {
          requests.add(new ReplayRequest(panels.get(i), requested.get(i).get(round)));
        }
      }
    }
    return requests;
  }

  private static RenderedReplay render(ReplayRequest request, GifQuality quality) {
    var reported = request.panel().reported();
    try {
      var creature = reported.run().creature(request.creature());
      var recorded = reported.run().representativeTrial(creature.id());
      var conditions = recorded.conditions();
      var genotype = reported.run().genotype(creature.id());
      var replay =
          TrialReplay.record(genotype, conditions, 2.0 * quality.framesPerSecond(), () -> false);
      var clip = TrialClips.of(replay, conditions);
      var gif = new ByteArrayOutputStream();
      GifWriter.writePreview(
          clip,
          new TrialSpan(0, quality.seconds()),
          quality.look(),
          quality.framesPerSecond(),
          gif);
      var image =
          of("img")
              .with("alt", genotype.structure().name() + " in motion")
              .with(
                  "src",
                  "data:image/gif;base64," + Base64.getEncoder().encodeToString(gif.toByteArray()));
      var caption = caption(reported, creature);
      if (clip.scoredTimes().width() > quality.seconds() + 0.5) {
        caption.add(" · the first " + DisplayFormat.score(quality.seconds()) + " s");
      }
      var figure = of("figure", image, caption);
      if (replay.result().trajectoryHash() == recorded.hash()) {
        return new RenderedReplay(figure, null);
      }
      var warning =
          recorded.exact()
              ? "the replay differs from the recorded trial; has an engine or a plug-in changed?"
              : RecordedTrial.APPROXIMATE_WARNING;
      return new RenderedReplay(figure.add(of("p.warning", "Warning: " + warning)), warning);
    } catch (RunException e) {
      // The exception's message names a local folder, so it goes to the warnings and stays out of
      // the page.
      var figure = of("figure", of("p.warning", "This creature could not be replayed."));
      return new RenderedReplay(figure, "no replay: " + e.getMessage());
    } catch (IOException e) {
      throw new IllegalStateException("a GIF could not be written to memory", e);
    }
  }

  private static HtmlElement caption(ReportedRun reported, CreatureRecord creature) {
    boolean champion = creature.id() == reported.status().champion();
    var facts = new ArrayList<String>();
    facts.add("born in generation " + creature.generation());
    var heldOut = champion ? reported.status().heldOutScore() : null;
    var result = heldOut == null ? creature.result() : heldOut.result();
    var scores = result.objectives().stream().map(DisplayFormat::score).toList();
    facts.add((heldOut == null ? "training score " : "score ") + String.join(", ", scores));
    result
        .measures()
        .forEach(
            (name, value) ->
                facts.add(reported.run().measureLabel(name) + " " + DisplayFormat.score(value)));
    return of(
        "figcaption",
        of("b", (champion ? "The champion, creature " : "Creature ") + creature.id()),
        " · " + String.join(" · ", facts));
  }
}
