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
import org.tagmata.core.internal.trial.Phenotype;
import org.tagmata.core.internal.trial.Replay;
import org.tagmata.render.internal.media.Look;
import org.tagmata.render.internal.media.Stills;
import org.tagmata.render.internal.scene.Clips;
import org.tagmata.render.internal.scene.Theme;
import org.tagmata.runs.internal.store.Run;
import org.tagmata.runs.internal.store.RunException;
import org.tagmata.ui.internal.viewport.Pictures;
import org.tagmata.ui.runs.internal.follow.Ui;

/**
 * Renders and caches thumbnails of the gallery's visible creatures, on one background thread. Each creature is first drawn at rest, which is quick. Once the gallery has been unchanged for a while, it is simulated and drawn in the middle of its trial.
 */
final class Portraits {
  static final int WIDTH = 92;
  static final int HEIGHT = 68;

  private static final int REMEMBERED = 600;

  /**
   * How long the gallery must be unchanged before any trial is simulated. A gallery that follows a fast run thus takes no processor time from it for trials.
   */
  private static final int STILL_MILLIS = 1200;

  private static final int FRAMES_A_SECOND = 4;

  private final Control owner;
  private final Map<Key, Portrait> made = new LinkedHashMap<>(16, 0.75f, true);
  private final Runnable pose = () -> request(true);
  private final Job worker =
      Job.createSystem("Draw the creatures", (ICoreRunnable) monitor -> work());
  private final Queue<Order> orders = new ConcurrentLinkedQueue<>();
  private volatile List<Key> wanted = List.of();

  record Key(Run run, long id, Theme theme) {}

  private record Portrait(Image image, boolean posed) {}

  private record Order(Key key, boolean posed) {}

  /**
   * Creates a cache that redraws its owner whenever a thumbnail is ready.
   */
  Portraits(Control owner) {
    this.owner = owner;
    owner.addListener(
        SWT.Dispose,
        event -> {
          want(List.of());
          owner.getDisplay().timerExec(-1, pose);
          made.values().forEach(portrait -> portrait.image().dispose());
        });
  }

  Optional<Image> of(Key key) {
    return Optional.ofNullable(made.get(key)).map(Portrait::image);
  }

  /**
   * Sets which creatures are visible, and starts rendering those that have no thumbnail.
   */
  void want(List<Key> keys) {
    if (!keys.equals(wanted)) {
      wanted = keys;
      request(false);
      owner.getDisplay().timerExec(STILL_MILLIS, pose);
    }
  }

  private void request(boolean posed) {
    if (!posed) {
      orders.clear();
    }
    for (var key : wanted) {
      var known = made.get(key);
      if (known == null || (posed && !known.posed())) {
        orders.add(new Order(key, posed));
      }
    }
    worker.schedule();
  }

  private void work() {
    for (var next = orders.poll(); next != null; next = orders.poll()) {
      var order = next;
      draw(order).ifPresent(picture -> Ui.later(() -> keep(order, picture)));
    }
  }

  private Optional<ImageData> draw(Order order) {
    var key = order.key();
    try {
      var genotype = key.run().genotype(key.id());
      // One variant is enough for a thumbnail.
      var conditions = key.run().conditions(key.id()).only(1);
      var clip =
          order.posed()
              ? Clips.of(
                  Replay.record(genotype, conditions, FRAMES_A_SECOND, () -> !wanted.contains(key)),
                  conditions)
              : Clips.atRest(Phenotype.of(genotype).anatomy(), conditions);
      double time = order.posed() ? clip.scoredTimes().fromSigned(0) : 0;
      return Optional.of(
          Pictures.imageData(
              Stills.thumbnail(clip, time, new Look(2 * WIDTH, 2 * HEIGHT, key.theme()))));
    } catch (RunException | RuntimeException noPicture) {
      // The tile stays blank. Clicking it replays the creature, which reports the error.
      return Optional.empty();
    }
  }

  private void keep(Order order, ImageData picture) {
    if (!owner.isDisposed()) {
      var old =
          made.put(
              order.key(), new Portrait(new Image(owner.getDisplay(), picture), order.posed()));
      if (old == null && made.size() > REMEMBERED) {
        old = made.remove(made.keySet().iterator().next());
      }
      if (old != null) {
        old.image().dispose();
      }
      owner.redraw();
    }
  }
}
