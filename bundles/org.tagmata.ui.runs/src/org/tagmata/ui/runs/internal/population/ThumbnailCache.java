package org.tagmata.ui.runs.internal.population;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.ImageData;
import org.eclipse.swt.widgets.Control;
import org.tagmata.compiler.Phenotype;
import org.tagmata.render.media.FrameStyle;
import org.tagmata.render.media.StillImages;
import org.tagmata.render.scene.SceneTheme;
import org.tagmata.render.scene.TrialClips;
import org.tagmata.runs.store.Run;
import org.tagmata.runs.store.RunException;
import org.tagmata.trial.TrialReplay;
import org.tagmata.ui.jobs.UiJobs;
import org.tagmata.ui.widgets.SwtGraphics;

/**
 * Renders and caches thumbnails of the gallery's visible creatures, on one background thread. Each
 * creature is first drawn at rest, which is quick. Once the gallery has been unchanged for a while,
 * it is simulated and drawn in the middle of its trial.
 */
final class ThumbnailCache {
  static final int WIDTH = 92;
  static final int HEIGHT = 68;

  private static final int CAPACITY = 600;

  /**
   * How long the gallery must be unchanged before any trial is simulated. A gallery that follows a
   * fast run thus takes no processor time from it for trials.
   */
  private static final int IDLE_MILLIS = 1200;

  private static final int FRAMES_PER_SECOND = 4;

  private final Control owner;
  private final Map<Key, Thumbnail> cache = new LinkedHashMap<>(16, 0.75f, true);

  /**
   * The task of the idle timer. It is kept in a field because SWT restarts or cancels a timer by
   * the identity of its runnable.
   */
  private final Runnable requestMidTrial = () -> enqueue(true);

  private final Job worker =
      Job.createSystem("Draw the creatures", (ICoreRunnable) monitor -> renderQueued());
  private final Queue<RenderRequest> queue = new ConcurrentLinkedQueue<>();
  private volatile List<Key> visible = List.of();

  record Key(Run run, long id, SceneTheme theme) {}

  private record Thumbnail(Image image, boolean midTrial) {}

  private record RenderRequest(Key key, boolean midTrial) {}

  /** Creates a cache that redraws its owner whenever a thumbnail is ready. */
  ThumbnailCache(Control owner) {
    this.owner = owner;
    owner.addListener(
        SWT.Dispose,
        event -> {
          setVisible(List.of());
          owner.getDisplay().timerExec(-1, requestMidTrial);
          cache.values().forEach(thumbnail -> thumbnail.image().dispose());
        });
  }

  Optional<Image> get(Key key) {
    return Optional.ofNullable(cache.get(key)).map(Thumbnail::image);
  }

  /** Sets which creatures are visible, and starts rendering those that have no thumbnail. */
  void setVisible(List<Key> keys) {
    if (!keys.equals(visible)) {
      visible = keys;
      enqueue(false);
      owner.getDisplay().timerExec(IDLE_MILLIS, requestMidTrial);
    }
  }

  private void enqueue(boolean midTrial) {
    if (!midTrial) {
      queue.clear();
    }
    for (var key : visible) {
      var known = cache.get(key);
      if (known == null || (midTrial && !known.midTrial())) {
        queue.add(new RenderRequest(key, midTrial));
      }
    }
    worker.schedule();
  }

  private void renderQueued() {
    for (var next = queue.poll(); next != null; next = queue.poll()) {
      var pending = next;
      draw(pending).ifPresent(picture -> UiJobs.runLater(() -> store(pending, picture)));
    }
  }

  private Optional<ImageData> draw(RenderRequest pending) {
    var key = pending.key();
    try {
      var genotype = key.run().genotype(key.id());
      // One variant is enough for a thumbnail.
      var conditions = key.run().conditions(key.id()).onlyVariant(1);
      var clip =
          pending.midTrial()
              ? TrialClips.of(
                  TrialReplay.record(
                      genotype, conditions, FRAMES_PER_SECOND, () -> !visible.contains(key)),
                  conditions)
              : TrialClips.atRest(Phenotype.of(genotype).anatomy(), conditions);
      double time = pending.midTrial() ? clip.scoredTimes().fromSigned(0) : 0;
      return Optional.of(
          SwtGraphics.imageData(
              StillImages.thumbnail(
                  clip, time, new FrameStyle(2 * WIDTH, 2 * HEIGHT, key.theme()))));
    } catch (RunException | RuntimeException noPicture) {
      // The tile stays blank. Clicking it replays the creature, which reports the error.
      return Optional.empty();
    }
  }

  private void store(RenderRequest pending, ImageData picture) {
    if (!owner.isDisposed()) {
      var old =
          cache.put(
              pending.key(),
              new Thumbnail(new Image(owner.getDisplay(), picture), pending.midTrial()));
      if (old == null && cache.size() > CAPACITY) {
        old = cache.remove(cache.keySet().iterator().next());
      }
      if (old != null) {
        old.image().dispose();
      }
      owner.redraw();
    }
  }
}
