package org.tagmata.runs.internal.report;

import static org.tagmata.runs.internal.report.Element.of;

import java.io.IOException;
import java.io.Writer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.DoubleConsumer;
import org.tagmata.runs.internal.store.Run;
import org.tagmata.runs.internal.store.RunException;

/**
 * Writes a report on some runs as a single HTML page, which needs no other file and no network.
 */
public final class Page {
  /**
   * The number of animated replays in a page, unless the user chooses another.
   */
  public static final int USUAL_REPLAYS = 24;

  private static final String POLICY =
      "default-src 'none'; img-src data:; style-src 'unsafe-inline'; script-src 'unsafe-inline'";

  private final List<Entry> entries;
  private final List<Setting> settings;
  private final List<Screen> leading = new ArrayList<>();
  private final List<Screen> others = new ArrayList<>();

  private Page(List<Entry> entries) throws RunException {
    this.entries = entries;
    settings = Setting.group(entries);
  }

  /**
   * Writes a report on the generations that are recorded when the call begins, and returns the number of their creatures.
   * @param replays the greatest number of animated replays
   * @param progress receives the fraction of the replays that is rendered, on any thread
   */
  public static long write(
      List<Run> runs, int replays, Consumer<String> warnings, DoubleConsumer progress, Writer out)
      throws IOException {
    var entries = new ArrayList<Entry>();
    for (var run : runs) {
      entries.add(Entry.of(run, label(run, runs), entries.size() + 1));
    }
    var page = new Page(entries);
    var html = of("html", page.head(), page.body()).with("lang", "en");
    page.others.sort(Comparator.comparingDouble(screen -> -screen.entry().status().best()));
    Films.fill(page.leading, page.others, replays, warnings, progress);
    out.write("<!DOCTYPE html>\n");
    html.write(out);
    out.write("\n");
    return page.trials();
  }

  /**
   * Returns as much of a run's path as distinguishes it from the other runs. The rest is left out, since the page is read on other machines.
   */
  private static String label(Run run, List<Run> runs) {
    var folder = run.folder().toAbsolutePath().normalize();
    var shared = folder.getParent();
    for (var other : runs) {
      while (shared != null && !other.folder().toAbsolutePath().normalize().startsWith(shared)) {
        shared = shared.getParent();
      }
    }
    return (shared == null ? folder : shared.relativize(folder)).toString();
  }

  private long trials() {
    return entries.stream().mapToLong(entry -> entry.status().trials()).sum();
  }

  private String title() {
    var names = entries.stream().map(entry -> entry.run().experiment()).distinct().toList();
    return names.isEmpty() ? "No run has begun" : String.join(", ", names);
  }

  private Element head() throws IOException {
    return of(
        "head",
        of("meta").with("charset", "utf-8"),
        of("meta").with("http-equiv", "Content-Security-Policy").with("content", POLICY),
        of("meta").with("name", "viewport").with("content", "width=device-width, initial-scale=1"),
        of("title", title() + " – Tagmata"),
        Element.code("style", resource("page.css")));
  }

  private Element body() throws IOException {
    var facts = new ArrayList<String>();
    facts.add(Figures.count(entries.size(), "run"));
    if (settings.size() > 1) {
      facts.add(Figures.count(settings.size(), "setting"));
    }
    facts.add(Figures.count(trials(), "trial"));
    var body =
        of(
            "body",
            of(
                "header",
                of("h1", title()),
                of("p.note", "Evolved with Tagmata · " + String.join(" · ", facts))));
    if (entries.size() > 1) {
      body.add(new Comparison(settings).section());
    }
    var shown = new ArrayList<Entry>();
    for (var setting : settings) {
      var entry = setting.best().orElse(setting.entries().get(0));
      var name =
          setting.entries().size() > 1 ? "The best run of " + setting.name() : setting.name();
      var heading = entries.size() > 1 ? name : "The run";
      body.add(
          of("section", of("h2", heading), describe(entry, leading, true))
              .with("id", entry.anchor()));
      shown.add(entry);
    }
    if (entries.size() > 1) {
      var section = of("section", of("h2", "All runs"), list());
      for (var entry : entries) {
        if (!shown.contains(entry)) {
          var summary = of("summary", entry.label());
          section.add(
              of("details", summary, describe(entry, others, false)).with("id", entry.anchor()));
        }
      }
      body.add(section);
    }
    return body.add(Element.code("script", resource("page.js")));
  }

  private static Element describe(Entry entry, List<Screen> screens, boolean fully)
      throws RunException {
    var screen = new Screen(entry);
    if (entry.hasChampion()) {
      screens.add(screen);
    }
    return new RunSection(entry, screen).build(fully);
  }

  private Element list() {
    var titles =
        List.of(
            "Run",
            "Setting",
            "Seed",
            "State",
            "Generations",
            "Trials",
            "Best",
            "At half step",
            "Reference");
    boolean refereed =
        settings.stream()
            .flatMap(setting -> setting.entries().stream())
            .anyMatch(entry -> entry.status().reference() != null);
    int columns = refereed ? titles.size() : titles.size() - 1;
    var rows = new ArrayList<List<?>>();
    for (var setting : settings) {
      for (var entry : setting.entries()) {
        var status = entry.status();
        rows.add(
            List.of(
                    entry.link(),
                    setting.label(),
                    entry.run().seed(),
                    status.state().label(),
                    Figures.count(status.generations()),
                    Figures.count(status.trials()),
                    Figures.best(status),
                    Figures.recheck(status),
                    Figures.reference(status))
                .subList(0, columns));
      }
    }
    return Element.table(titles.subList(0, columns), rows);
  }

  private static String resource(String name) throws IOException {
    try (var in = Objects.requireNonNull(Page.class.getResourceAsStream(name), name)) {
      return new String(in.readAllBytes(), StandardCharsets.UTF_8);
    }
  }
}
