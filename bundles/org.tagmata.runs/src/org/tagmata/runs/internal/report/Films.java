package org.tagmata.runs.internal.report;

import static org.tagmata.runs.internal.report.Element.of;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Base64;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.internal.trial.Replay;
import org.tagmata.render.internal.media.Gif;
import org.tagmata.render.internal.media.Look;
import org.tagmata.render.internal.media.Span;
import org.tagmata.render.internal.scene.Clips;
import org.tagmata.render.internal.scene.Theme;
import org.tagmata.runs.internal.store.CreatureRecord;
import org.tagmata.runs.internal.store.RecordedTrial;
import org.tagmata.runs.internal.store.RunException;

/**
 * Divides a report's limited number of replays among its runs, and renders each as an animated GIF that is embedded in the page.
 */
final class Films {
  private static final Quality CHAMPION = new Quality(new Look(480, 270, Theme.LIGHT), 20, 10);
  private static final Quality OTHER = new Quality(new Look(320, 180, Theme.LIGHT), 14, 5);

  /**
   * The number of champions that are rendered in high quality.
   */
  private static final int FINE = 6;

  private Films() {}

  private record Quality(Look look, int framesPerSecond, double seconds) {}

  private record Wish(Screen screen, long creature) {}

  private record Film(Element figure, @Nullable String fault) {}

  /**
   * Renders at most {@code limit} replays into their panels. The champions of the leading runs come first. After them, a further creature of a leading run alternates with the champion of another run.
   * @param leading the panels of the best run of each setting
   * @param others the panels of the remaining runs
   */
  static void fill(
      List<Screen> leading,
      List<Screen> others,
      int most,
      Consumer<String> warnings,
      DoubleConsumer progress) {
    var wishes = new ArrayList<Wish>();
    var leaders = inTurns(leading);
    var rest = inTurns(others);
    wishes.addAll(leaders.subList(0, leading.size()));
    int next = 0;
    for (var wish : leaders.subList(leading.size(), leaders.size())) {
      wishes.add(wish);
      if (next < others.size()) {
        wishes.add(rest.get(next++));
      }
    }
    wishes.addAll(rest.subList(next, rest.size()));
    var granted = wishes.subList(0, Math.min(most, wishes.size()));
    var fine = wishes.subList(0, Math.min(FINE, leading.size()));
    var done = new AtomicInteger();
    var films =
        granted.parallelStream()
            .map(
                wish -> {
                  var film = film(wish, fine.contains(wish) ? CHAMPION : OTHER);
                  progress.accept((double) done.incrementAndGet() / granted.size());
                  return film;
                })
            .toList();
    for (int i = 0; i < films.size(); i++) {
      var wish = granted.get(i);
      var film = films.get(i);
      wish.screen().grant(wish.creature(), film.figure());
      if (film.fault() != null) {
        warnings.accept(wish.screen().entry().label() + ": " + film.fault());
      }
    }
  }

  /**
   * Returns every panel's first request, then every panel's second, and so on.
   */
  private static List<Wish> inTurns(List<Screen> screens) {
    var wished = screens.stream().map(Screen::wishes).toList();
    var wishes = new ArrayList<Wish>();
    int turns = wished.stream().mapToInt(List::size).max().orElse(0);
    for (int turn = 0; turn < turns; turn++) {
      for (int i = 0; i < screens.size(); i++) {
        if (turn < wished.get(i).size()) {
          wishes.add(new Wish(screens.get(i), wished.get(i).get(turn)));
        }
      }
    }
    return wishes;
  }

  private static Film film(Wish wish, Quality quality) {
    var entry = wish.screen().entry();
    try {
      var creature = entry.run().creature(wish.creature());
      var recorded = entry.run().typical(creature.id());
      var conditions = recorded.conditions();
      var genotype = entry.run().genotype(creature.id());
      var replay =
          Replay.record(genotype, conditions, 2.0 * quality.framesPerSecond(), () -> false);
      var clip = Clips.of(replay, conditions);
      var gif = new ByteArrayOutputStream();
      Gif.preview(
          clip, new Span(0, quality.seconds()), quality.look(), quality.framesPerSecond(), gif);
      var image =
          of("img")
              .with("alt", genotype.structure().name() + " in motion")
              .with(
                  "src",
                  "data:image/gif;base64," + Base64.getEncoder().encodeToString(gif.toByteArray()));
      var caption = caption(entry, creature);
      if (clip.scoredTimes().width() > quality.seconds() + 0.5) {
        caption.add(" · the first " + Figures.score(quality.seconds()) + " s");
      }
      var figure = of("figure", image, caption);
      if (replay.result().trajectoryHash() == recorded.hash()) {
        return new Film(figure, null);
      }
      var fault =
          recorded.exact()
              ? "the replay differs from the recorded trial; has an engine or a plug-in changed?"
              : RecordedTrial.APPROXIMATE;
      return new Film(figure.add(of("p.warning", "Warning: " + fault)), fault);
    } catch (RunException e) {
      // The exception's message names a local folder, so it goes to the warnings and stays out of
      // the page.
      var figure = of("figure", of("p.warning", "This creature could not be replayed."));
      return new Film(figure, "no replay: " + e.getMessage());
    } catch (IOException e) {
      throw new IllegalStateException("a GIF could not be written to memory", e);
    }
  }

  private static Element caption(Entry entry, CreatureRecord creature) {
    boolean champion = creature.id() == entry.status().champion();
    var facts = new ArrayList<String>();
    facts.add("born in generation " + creature.generation());
    var measured = champion ? entry.status().trueScore() : null;
    var result = measured == null ? creature.result() : measured.result();
    var scores = result.objectives().stream().map(Figures::score).toList();
    facts.add((measured == null ? "training score " : "score ") + String.join(", ", scores));
    result
        .measures()
        .forEach((name, value) -> facts.add(entry.run().label(name) + " " + Figures.score(value)));
    return of(
        "figcaption",
        of("b", (champion ? "The champion, creature " : "Creature ") + creature.id()),
        " · " + String.join(" · ", facts));
  }
}
