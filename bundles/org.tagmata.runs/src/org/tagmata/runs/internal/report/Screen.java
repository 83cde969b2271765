package org.tagmata.runs.internal.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The place in a run's section where creatures move, and the marks that ask for them. */
final class Screen {
  private final Entry entry;
  private final Element frame = Element.of("div.screen");
  private final Map<Long, List<Element>> marks = new LinkedHashMap<>();
  private final Map<Long, Integer> ranks = new LinkedHashMap<>();

  /** The champion is the first that it wishes to show. */
  Screen(Entry entry) {
    this.entry = entry;
    if (entry.hasChampion()) {
      ranks.put(entry.status().champion(), -1);
    }
  }

  Entry entry() {
    return entry;
  }

  Element frame() {
    return frame;
  }

  /**
   * Lets a click on the mark replay a creature, if the page has room.
   *
   * @param rank its place among the offers of its own chart, from 0
   */
  void offer(long creature, Element mark, int rank) {
    ranks.merge(creature, rank, Math::min);
    marks.computeIfAbsent(creature, id -> new ArrayList<>()).add(mark);
  }

  /** The champion's id, and then each chart's offers in turns. */
  List<Long> wishes() {
    return ranks.keySet().stream().sorted(Comparator.comparing(ranks::get)).toList();
  }

  /**
   * Adds a creature's film, which is hidden until its mark is clicked unless it is the champion.
   */
  void grant(long creature, Element film) {
    var id = entry.anchor() + "-" + creature;
    boolean first = creature == entry.status().champion();
    frame.add(first ? film.with("id", id) : film.with("id", id).with("hidden", ""));
    for (var mark : marks.getOrDefault(creature, List.of())) {
      mark.with("data-replay", id).with("tabindex", 0).with("role", "button");
      mark.with("aria-pressed", first);
    }
  }
}
