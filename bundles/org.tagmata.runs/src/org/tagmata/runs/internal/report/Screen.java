package org.tagmata.runs.internal.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The place in a run's section where replays are shown. Charts request replays of their creatures here, and {@link ReplayGifs} later adds those for which the page has room.
 */
final class Screen {
  private final Entry entry;
  private final Element frame = Element.of("div.screen");
  private final Map<Long, List<Element>> marks = new LinkedHashMap<>();
  private final Map<Long, Integer> ranks = new LinkedHashMap<>();

  /**
   * Creates a panel whose first request is for the run's champion.
   */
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
   * Requests a replay of a creature, to be shown when a mark in a chart is clicked.
   * @param priority the request's position among those of its own chart, from 0
   */
  void offer(long creature, Element mark, int rank) {
    ranks.merge(creature, rank, Math::min);
    marks.computeIfAbsent(creature, id -> new ArrayList<>()).add(mark);
  }

  /**
   * Returns the ids of the requested creatures: the champion first, and then the requests of the charts by priority.
   */
  List<Long> wishes() {
    return ranks.keySet().stream().sorted(Comparator.comparing(ranks::get)).toList();
  }

  /**
   * Adds a creature's replay and makes its marks clickable. Only the champion's replay is visible at first.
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
