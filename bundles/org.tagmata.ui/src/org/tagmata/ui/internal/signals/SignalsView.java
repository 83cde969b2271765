package org.tagmata.ui.internal.signals;

import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.SashForm;
import org.eclipse.swt.custom.StackLayout;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.ui.part.ViewPart;
import org.jspecify.annotations.Nullable;
import org.tagmata.ui.internal.creature.ScriptFollower;
import org.tagmata.ui.internal.replay.Notice;
import org.tagmata.ui.internal.replay.Player;

/**
 * The Signals view, which shows a spectrogram of the actuators' activations and the traces of the brain, in step with the replay.
 */
public final class SignalsView extends ViewPart {
  /**
   * The width, in points, from which the two charts are placed side by side.
   */
  private static final int WIDE = 760;

  private final Player player = Player.get();
  private @Nullable Page page;

  @Override
  public void createPartControl(Composite parent) {
    page = new Page(parent);
  }

  @Override
  public void setFocus() {
    page().stack.topControl.setFocus();
  }

  /**
   * Returns the names of the spectrogram's rows followed by those of the traces, or nothing while the view is empty.
   */
  public List<String> rows() {
    return page().stack.topControl == page().notice
        ? List.of()
        : Stream.of(page().spectrogram, page().traces)
            .flatMap(chart -> chart.lanes().stream())
            .map(Lane::name)
            .toList();
  }

  /**
   * Returns the control that draws the spectrogram.
   */
  public Control spectrogram() {
    return page().spectrogram;
  }

  private Page page() {
    return Objects.requireNonNull(page);
  }

  /**
   * The view's widgets and their state, which exist only once the workbench has created the view's control.
   */
  private final class Page implements Player.Listener {
    private final StackLayout stack = new StackLayout();
    private final Composite parent;
    private final Notice notice;
    private final SashForm charts;
    private final Lanes spectrogram;
    private final Lanes traces;

    Page(Composite parent) {
      this.parent = parent;
      parent.setLayout(stack);
      notice = new Notice(parent);
      charts = new SashForm(parent, SWT.HORIZONTAL);
      spectrogram = new Lanes(charts, "Activation", 1);
      spectrogram.setToolTipText(
          "A row for each actuator: red is positive and blue negative. Drag to go to a time.");
      traces = new Lanes(charts, "Traces", 1.6);
      traces.setToolTipText("Sensors and neurons are green, actuators red. Drag to go to a time.");
      parent.addListener(SWT.Resize, event -> orient());
      ScriptFollower.join(getSite().getPage(), parent, () -> {});
      player.watch(traces, this);
      playbackChanged();
    }

    @Override
    public void playbackChanged() {
      var clip = player.clip().filter(found -> found.times().width() > 0);
      var playback = player.playback();
      stack.topControl = notice;
      if (playback.isEmpty()) {
        notice.setText(
            "The neurons and actuators of the creature in the Creature view appear here. Open a .creature file, or replay a creature of a run.");
      } else if (clip.isEmpty()) {
        notice.setText(
            playback.get().result().isEmpty()
                ? "Simulating…"
                : "The trial failed before it began.");
      } else {
        spectrogram.show(clip.get(), Lane.actuators(clip.get(), Lane.Kind.BAND));
        traces.show(clip.get(), Lane.traces(clip.get(), playback.get().signals()));
        charts.setMaximizedControl(spectrogram.lanes().isEmpty() ? traces : null);
        notice.setText(
            "This creature has no neurons and no actuators. Give a joint a servo() and drive it from a brain.");
        stack.topControl = traces.lanes().isEmpty() ? notice : charts;
      }
      parent.layout();
    }

    @Override
    public void frameChanged() {
      spectrogram.redraw();
      traces.redraw();
    }

    private void orient() {
      var size = parent.getSize();
      charts.setOrientation(size.x >= WIDE && size.x > 2 * size.y ? SWT.HORIZONTAL : SWT.VERTICAL);
    }
  }
}
