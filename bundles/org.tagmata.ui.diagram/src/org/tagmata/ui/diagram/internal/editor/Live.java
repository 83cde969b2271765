package org.tagmata.ui.diagram.internal.editor;

import java.util.Collections;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.internal.trial.Frame;
import org.tagmata.core.search.Genotype;
import org.tagmata.diagram.internal.edit.Editing;
import org.tagmata.diagram.internal.edit.Silence;
import org.tagmata.diagram.internal.graph.Draft;
import org.tagmata.diagram.internal.graph.Node;
import org.tagmata.diagram.internal.graph.Probe;
import org.tagmata.diagram.internal.paint.Marks;
import org.tagmata.render.internal.scene.Clip;
import org.tagmata.ui.diagram.internal.canvas.Trace;
import org.tagmata.ui.editor.internal.problems.Editors;
import org.tagmata.ui.internal.creature.Alteration;
import org.tagmata.ui.internal.creature.ScriptFollower;
import org.tagmata.ui.internal.replay.Playback;
import org.tagmata.ui.internal.replay.Player;
import org.tagmata.ui.internal.replay.Showing;
import org.tagmata.ui.internal.replay.Spotlight;

/**
 * Links a diagram page to the replay. It shows live values on the nodes, plots the selected node, highlights the selection in the Creature view, and keeps the set of silenced neurons.
 */
public final class Live implements Player.Listener {
  private static final long FRAME_NANOS = 40_000_000;

  /**
   * The pause between repaints is at least this many times a repaint's duration, so that live values cannot hog the UI thread.
   */
  private static final int THRIFT = 5;

  private final Player player = Player.get();
  private final DiagramPage page;
  private final @Nullable Trace trace;
  private final Set<String> silenced = new LinkedHashSet<>();
  private final Map<String, Probe> probes = new HashMap<>();
  private final Map<String, ToDoubleFunction<Frame>> readers = new HashMap<>();

  /**
   * The draft whose diagram is on the canvas. The page's own draft may be newer while a layout is running.
   */
  private @Nullable Draft shown;

  private Optional<Genotype> expected = Optional.empty();
  private Set<String> dimmed = Set.of();
  private Map<String, Double> values = Map.of();
  private long lastFrame;
  private boolean lit;

  Live(DiagramPage page, Composite below) {
    this.page = page;
    trace = page.editing() == Editing.BRAIN ? new Trace(below, page.canvas()) : null;
    if (trace != null) {
      GridDataFactory.fillDefaults().hint(SWT.DEFAULT, 72).applyTo(trace);
    }
    player.watch(page.canvas(), this);
  }

  /**
   * Returns the selected node's value in each frame of the replay.
   */
  public double[] trace() {
    return trace == null ? new double[0] : trace.values();
  }

  @Override
  public void playbackChanged() {
    readers.clear();
    var playback =
        playback().filter(each -> trace != null && each.result().isPresent()).orElse(null);
    if (playback != null) {
      var slots = new HashMap<String, Integer>();
      playback.signals().forEach(name -> slots.putIfAbsent(name, slots.size()));
      for (var node : page.sheet().diagram().nodes()) {
        var probe = probe(node.id());
        var signals =
            probe.signals().stream()
                .map(playback.signals()::indexOf)
                .filter(index -> index >= 0)
                .toList();
        if (!signals.isEmpty() || !probe.actuators().isEmpty()) {
          readers.put(
              node.id(),
              frame ->
                  Stream.concat(
                          signals.stream().map(frame.signals()::get),
                          probe.actuators().stream().map(frame.activations()::get))
                      .mapToDouble(Float::doubleValue)
                      .average()
                      .orElse(0));
        }
      }
    }
    lastFrame = 0;
    selectionChanged();
  }

  @Override
  public void frameChanged() {
    var canvas = page.canvas();
    long now = System.nanoTime();
    if (page.isShown()
        && !canvas.isFrozen()
        && (!player.isPlaying()
            || lastFrame == 0
            || now - lastFrame > Math.max(FRAME_NANOS, THRIFT * canvas.paintNanos()))) {
      lastFrame = now;
      var next = new HashMap<String, Double>();
      player
          .frame()
          .filter(Frame::scored)
          .ifPresent(
              frame -> readers.forEach((id, reader) -> next.put(id, reader.applyAsDouble(frame))));
      values = next;
      mark();
      if (trace != null && page.focus().filter(readers::containsKey).isPresent()) {
        trace.redraw();
      }
    }
  }

  /**
   * Selects the nodes that sense or drive the part or muscle that the user clicked in the Creature view.
   */
  @Override
  public void picked() {
    var hit = player.spotlight();
    if (page.isShown() && playback().isPresent()) {
      page.mark(
          page.sheet().diagram().nodes().stream()
              .filter(node -> node.kind() != Node.Kind.BRAIN)
              .map(Node::id)
              .filter(
                  id -> {
                    var probe = probe(id);
                    return !Collections.disjoint(probe.muscles(), hit.muscles())
                        || !Collections.disjoint(probe.parts(), hit.parts())
                        || !Collections.disjoint(probe.joints(), hit.parts());
                  })
              .toList());
      if (page.selection().isEmpty() && !hit.muscles().isEmpty()) {
        page.follow(page.editor().caret());
      }
      player.light(hit);
    }
  }

  void sheetChanged() {
    probes.clear();
    page.draft()
        .ifPresent(
            draft -> {
              if (silenced.removeIf(id -> !draft.brain().has(id))) {
                ScriptFollower.refresh(page.editor().getSite().getPage());
              }
              shown = draft;
              expected = Silence.of(draft, silenced);
            });
    playbackChanged();
  }

  void selectionChanged() {
    if (trace != null) {
      var id = page.focus().filter(readers::containsKey).orElse(null);
      var frames = player.clip().map(Clip::frames).orElse(List.of());
      trace.plot(
          id != null
              ? page.sheet().diagram().get(id).title()
              : readers.isEmpty() ? "" : "Select a node to plot its value.",
          id == null ? new double[0] : frames.stream().mapToDouble(readers.get(id)).toArray());
    }
    light();
    mark();
  }

  /**
   * Highlights the selection in the Creature view, while the page is showing.
   */
  void light() {
    var probed =
        page.isShown() && playback().isPresent()
            ? page.selection().stream().map(this::probe).toList()
            : List.<Probe>of();
    var spotlight =
        new Spotlight(
            all(probed, Probe::parts), all(probed, Probe::joints), all(probed, Probe::muscles));
    if (lit || !spotlight.equals(Spotlight.NONE)) {
      player.light(spotlight);
    }
    lit = !spotlight.equals(Spotlight.NONE);
  }

  /**
   * Sets the nodes that are greyed out.
   */
  void dim(Set<String> nodes) {
    dimmed = nodes;
    mark();
  }

  boolean isSilenced(String id) {
    return silenced.contains(id);
  }

  /**
   * Silences some neurons or, if all of them are silenced already, restores them.
   */
  void toggle(List<String> ids) {
    if (!silenced.containsAll(ids)) {
      silenced.addAll(ids);
    } else {
      ids.forEach(silenced::remove);
    }
    sheetChanged();
    ScriptFollower.refresh(page.editor().getSite().getPage());
  }

  /**
   * Returns the change that silences neurons in the replay, or null if none is silenced.
   */
  @Nullable Alteration alteration() {
    var draft = page.draft().orElse(null);
    if (silenced.isEmpty() || draft == null) {
      return null;
    }
    var ids = List.copyOf(silenced);
    String text = Editors.document(page.editor().text()).get();
    return showing -> {
      var now = text.equals(draft.text()) ? draft : draft.with(text);
      var names =
          ids.stream().flatMap(id -> now.brain().node(id).stream()).map(Node::title).toList();
      return names.isEmpty()
          ? showing
          : Silence.of(now, Set.copyOf(ids))
              .map(
                  genotype ->
                      new Showing(
                          showing.title(),
                          "Silenced: " + String.join(", ", names),
                          genotype,
                          showing.conditions(),
                          OptionalDouble.empty(),
                          false,
                          OptionalLong.empty()))
              .orElse(showing);
    };
  }

  private void mark() {
    page.canvas().mark(new Marks(page.selection(), Set.copyOf(silenced), dimmed, values, true));
  }

  /**
   * Returns the playback if it is of this page's creature. The Body page accepts it whatever is silenced, since the body stays the same.
   */
  private Optional<Playback> playback() {
    return player
        .playback()
        .filter(
            playback ->
                expected
                    .filter(
                        genotype ->
                            genotype.equals(playback.showing().genotype())
                                || (trace == null
                                    && page.editor().getAdapter(Alteration.class) != null
                                    && genotype
                                        .structure()
                                        .name()
                                        .equals(playback.showing().title())))
                    .isPresent());
  }

  private Probe probe(String id) {
    return probes.computeIfAbsent(
        id,
        key -> {
          var draft = Objects.requireNonNull(shown);
          return Probe.of(draft, page.editing().diagram(draft), id);
        });
  }

  private static Set<Integer> all(List<Probe> probes, Function<Probe, Set<Integer>> indices) {
    return probes.stream()
        .flatMap(probe -> indices.apply(probe).stream())
        .collect(Collectors.toSet());
  }
}
