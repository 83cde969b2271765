package org.tagmata.ui.internal.replay;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.search.Result;

/** Grows and simulates the latest showing, off the UI thread. */
final class Recorder {
  private final Latest work = new Latest("Simulate the creature");
  private @Nullable Showing requested;

  /** Gives the consumer the body at rest and then the trial, unless another request comes first. */
  void record(Showing showing, Consumer<Playback> consumer) {
    requested = showing;
    work.run(
        turn -> {
          var failed =
              new Playback(
                  showing,
                  Optional.empty(),
                  List.of(),
                  Optional.of(Result.failed("trials are not linked yet", 0)));
          turn.publish(() -> consumer.accept(failed));
        });
  }

  void cancel() {
    requested = null;
    work.cancel();
  }

  Optional<Showing> requested() {
    return Optional.ofNullable(requested);
  }
}
