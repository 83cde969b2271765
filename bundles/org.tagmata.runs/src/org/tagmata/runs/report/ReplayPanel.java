package org.tagmata.runs.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The place in a run's section where replays are shown. Charts request replays of their creatures
 * here, and {@link ReplayGifs} later adds those for which the page has room.
 */
final class ReplayPanel {
  private final ReportedRun reported;
  private final HtmlElement container = HtmlElement.of("div.screen");
  private final Map<Long, List<HtmlElement>> chartMarks = new LinkedHashMap<>();
  private final Map<Long, Integer> priorities = new LinkedHashMap<>();

  /** Creates a panel whose first request is for the run's champion. */
  ReplayPanel(ReportedRun reported) {
    this.reported = reported;
    if (reported.hasChampion()) {
      priorities.put(reported.status().champion(), -1);
    }
  }

  ReportedRun reported() {
    return reported;
  }

  HtmlElement container() {
    return container;
  }

  /**
   * Requests a replay of a creature, to be shown when a mark in a chart is clicked.
   *
   * @param priority the request's position among those of its own chart, from 0
   */
  void request(long creature, HtmlElement mark, int priority) {
    priorities.merge(creature, priority, Math::min);
    chartMarks.computeIfAbsent(creature, id -> new ArrayList<>()).add(mark);
  }

  /**
   * Returns the ids of the requested creatures: the champion first, and then the requests of the
   * charts by priority.
   */
  List<Long> requestedCreatures() {
    return priorities.keySet().stream().sorted(Comparator.comparing(priorities::get)).toList();
  }

  /**
   * Adds a creature's replay and makes its marks clickable. Only the champion's replay is visible
   * at first.
   */
  void addReplay(long creature, HtmlElement figure) {
    var id = reported.anchor() + "-" + creature;
    boolean isChampion = creature == reported.status().champion();
    container.add(isChampion ? figure.with("id", id) : figure.with("id", id).with("hidden", ""));
    for (var mark : chartMarks.getOrDefault(creature, List.of())) {
      mark.with("data-replay", id).with("tabindex", 0).with("role", "button");
      mark.with("aria-pressed", isChampion);
    }
  }
}
