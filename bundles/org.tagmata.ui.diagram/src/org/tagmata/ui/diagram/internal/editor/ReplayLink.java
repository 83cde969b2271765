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
import org.tagmata.core.search.Genotype;
import org.tagmata.diagram.edit.DiagramOperations;
import org.tagmata.diagram.edit.NeuronSilencing;
import org.tagmata.diagram.graph.CreatureDraft;
import org.tagmata.diagram.graph.DiagramNode;
import org.tagmata.diagram.graph.ReplayProbe;
import org.tagmata.diagram.paint.DiagramHighlights;
import org.tagmata.render.scene.TrialClip;
import org.tagmata.trial.TrialFrame;
import org.tagmata.ui.diagram.internal.canvas.NodeValuePlot;
import org.tagmata.ui.editor.documents.TextEditors;
import org.tagmata.ui.preview.PreviewAlteration;
import org.tagmata.ui.preview.ScriptFollower;
import org.tagmata.ui.replay.BodyHighlight;
import org.tagmata.ui.replay.Playback;
import org.tagmata.ui.replay.ReplayPlayer;
import org.tagmata.ui.replay.ReplayRequest;

/**
 * Links a diagram page to the replay. It shows live values on the nodes, plots the selected node,
 * highlights the selection in the Creature view, and keeps the set of silenced neurons.
 */
public final class ReplayLink implements ReplayPlayer.Listener {
  private static final long FRAME_NANOS = 40_000_000;

  /**
   * The pause between repaints is at least this many times a repaint's duration, so that live
   * values cannot hog the UI thread.
   */
  private static final int PAUSE_TO_PAINT_RATIO = 5;

  private final ReplayPlayer player = ReplayPlayer.get();
  private final DiagramPage page;
  private final @Nullable NodeValuePlot plot;
  private final Set<String> silenced = new LinkedHashSet<>();
  private final Map<String, ReplayProbe> probes = new HashMap<>();
  private final Map<String, ToDoubleFunction<TrialFrame>> readers = new HashMap<>();

  /**
   * The draft whose diagram is on the canvas. The page's own draft may be newer while a layout is
   * running.
   */
  private @Nullable CreatureDraft shownDraft;

  private Optional<Genotype> expectedGenotype = Optional.empty();
  private Set<String> dimmed = Set.of();
  private Map<String, Double> values = Map.of();
  private long lastFrameNanos;
  private boolean spotlightOn;

  ReplayLink(DiagramPage page, Composite parent) {
    this.page = page;
    plot =
        page.operations() == DiagramOperations.BRAIN
            ? new NodeValuePlot(parent, page.canvas())
            : null;
    if (plot != null) {
      GridDataFactory.fillDefaults().hint(SWT.DEFAULT, 72).applyTo(plot);
    }
    player.watch(page.canvas(), this);
  }

  /** Returns the selected node's value in each frame of the replay. */
  public double[] plottedValues() {
    return plot == null ? new double[0] : plot.values();
  }

  @Override
  public void playbackChanged() {
    readers.clear();
    var playback =
        ownPlayback().filter(each -> plot != null && each.result().isPresent()).orElse(null);
    if (playback != null) {
      var slots = new HashMap<String, Integer>();
      playback.signals().forEach(name -> slots.putIfAbsent(name, slots.size()));
      for (var node : page.geometry().diagram().nodes()) {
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
    lastFrameNanos = 0;
    selectionChanged();
  }

  @Override
  public void frameChanged() {
    var canvas = page.canvas();
    long current = System.nanoTime();
    if (page.isShown()
        && !canvas.hasBackdrop()
        && (!player.isPlaying()
            || lastFrameNanos == 0
            || current - lastFrameNanos
                > Math.max(FRAME_NANOS, PAUSE_TO_PAINT_RATIO * canvas.paintNanos()))) {
      lastFrameNanos = current;
      var next = new HashMap<String, Double>();
      player
          .frame()
          .filter(TrialFrame::scored)
          .ifPresent(
              frame -> readers.forEach((id, reader) -> next.put(id, reader.applyAsDouble(frame))));
      values = next;
      updateHighlights();
      if (plot != null && page.focusedItem().filter(readers::containsKey).isPresent()) {
        plot.redraw();
      }
    }
  }

  /**
   * Selects the nodes that sense or drive the part or muscle that the user clicked in the Creature
   * view.
   */
  @Override
  public void picked() {
    var hit = player.highlight();
    if (page.isShown() && ownPlayback().isPresent()) {
      page.selectInDiagram(
          page.geometry().diagram().nodes().stream()
              .filter(node -> node.kind() != DiagramNode.Kind.BRAIN || node.isSkill())
              .map(DiagramNode::id)
              .filter(
                  id -> {
                    var probe = probe(id);
                    return !Collections.disjoint(probe.muscles(), hit.muscles())
                        || !Collections.disjoint(probe.parts(), hit.parts())
                        || !Collections.disjoint(probe.joints(), hit.parts());
                  })
              .toList());
      if (page.selection().isEmpty() && !hit.muscles().isEmpty()) {
        page.selectAtOffset(page.editor().caret());
      }
      player.setHighlight(hit);
    }
  }

  void geometryChanged() {
    probes.clear();
    page.draft()
        .ifPresent(
            draft -> {
              if (silenced.removeIf(id -> !draft.brain().has(id))) {
                ScriptFollower.refresh(page.editor().getSite().getPage());
              }
              shownDraft = draft;
              expectedGenotype = NeuronSilencing.silencedGenotype(draft, silenced);
            });
    playbackChanged();
    // A replay that is paused sends no further frame.
    frameChanged();
  }

  void selectionChanged() {
    if (plot != null) {
      var id = page.focusedItem().filter(readers::containsKey).orElse(null);
      var frames = player.clip().map(TrialClip::frames).orElse(List.of());
      plot.plot(
          id != null
              ? page.geometry().diagram().get(id).title()
              : readers.isEmpty() ? "" : "Select a node to plot its value.",
          id == null ? new double[0] : frames.stream().mapToDouble(readers.get(id)).toArray());
    }
    updateSpotlight();
    updateHighlights();
  }

  /** Highlights the selection in the Creature view, while the page is showing. */
  void updateSpotlight() {
    var probed =
        page.isShown() && ownPlayback().isPresent()
            ? page.selection().stream().map(this::probe).toList()
            : List.<ReplayProbe>of();
    var spotlight =
        new BodyHighlight(
            union(probed, ReplayProbe::parts),
            union(probed, ReplayProbe::joints),
            union(probed, ReplayProbe::muscles));
    if (spotlightOn || !spotlight.equals(BodyHighlight.NONE)) {
      player.setHighlight(spotlight);
    }
    spotlightOn = !spotlight.equals(BodyHighlight.NONE);
  }

  /** Sets the nodes that are greyed out. */
  void setDimmed(Set<String> nodes) {
    dimmed = nodes;
    updateHighlights();
  }

  boolean isSilenced(String id) {
    return silenced.contains(id);
  }

  /** Silences some neurons or, if all of them are silenced already, restores them. */
  void toggleSilenced(List<String> ids) {
    if (!silenced.containsAll(ids)) {
      silenced.addAll(ids);
    } else {
      ids.forEach(silenced::remove);
    }
    geometryChanged();
    ScriptFollower.refresh(page.editor().getSite().getPage());
  }

  /** Returns the change that silences neurons in the replay, or null if none is silenced. */
  @Nullable PreviewAlteration alteration() {
    var draft = page.draft().orElse(null);
    if (silenced.isEmpty() || draft == null) {
      return null;
    }
    var ids = List.copyOf(silenced);
    String text = TextEditors.document(page.editor().textEditor()).get();
    return showing -> {
      var current = text.equals(draft.text()) ? draft : draft.withText(text);
      var names =
          ids.stream()
              .flatMap(id -> current.brain().node(id).stream())
              .map(DiagramNode::title)
              .toList();
      return names.isEmpty()
          ? showing
          : NeuronSilencing.silencedGenotype(current, Set.copyOf(ids))
              .map(
                  genotype ->
                      new ReplayRequest(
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

  private void updateHighlights() {
    page.canvas()
        .setHighlights(
            new DiagramHighlights(page.selection(), Set.copyOf(silenced), dimmed, values, true));
  }

  /**
   * Returns the playback if it is of this page's creature. The Body page accepts it whatever is
   * silenced, since the body stays the same.
   */
  private Optional<Playback> ownPlayback() {
    return player
        .playback()
        .filter(
            playback ->
                expectedGenotype
                    .filter(
                        genotype ->
                            genotype.equals(playback.request().genotype())
                                || (plot == null
                                    && page.editor().getAdapter(PreviewAlteration.class) != null
                                    && genotype
                                        .structure()
                                        .name()
                                        .equals(playback.request().title())))
                    .isPresent());
  }

  private ReplayProbe probe(String id) {
    return probes.computeIfAbsent(
        id,
        key -> {
          var draft = Objects.requireNonNull(shownDraft);
          return ReplayProbe.of(draft, page.operations().diagram(draft), id);
        });
  }

  private static Set<Integer> union(
      List<ReplayProbe> probes, Function<ReplayProbe, Set<Integer>> indices) {
    return probes.stream()
        .flatMap(probe -> indices.apply(probe).stream())
        .collect(Collectors.toSet());
  }
}
