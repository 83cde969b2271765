package org.tagmata.ui.runs.internal.follow;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.tagmata.runs.internal.store.Run;
import org.tagmata.runs.internal.store.Status;
import org.tagmata.runs.internal.store.Status.State;

/** What was last read of a folder. */
public sealed interface Entry {
  Path folder();

  /** From 0 to 1. */
  default double progress() {
    return 0;
  }

  /** None if there is no run to have one. */
  default Optional<State> state() {
    return Optional.empty();
  }

  /** The runs in it that can be read. */
  default List<Single> runs() {
    return List.of();
  }

  default String name() {
    return String.valueOf(folder().getFileName());
  }

  /** The run in it that has the best champion. */
  default Optional<Single> leader() {
    return runs().stream()
        .filter(each -> each.status().champion() != 0)
        .max(Comparator.comparing(Single::status, Status.BY_CHAMPION));
  }

  /** Whether a process is writing it, or is about to. */
  default boolean isBusy() {
    return this instanceof Starting || state().equals(Optional.of(State.RUNNING));
  }

  /** One run. The {@code run} stays the same object for as long as the folder holds that run. */
  record Single(Run run, Status status) implements Entry {
    @Override
    public Path folder() {
      return run.folder();
    }

    @Override
    public double progress() {
      return status.progress();
    }

    @Override
    public Optional<State> state() {
      return Optional.of(status.state());
    }

    @Override
    public List<Single> runs() {
      return List.of(this);
    }
  }

  /**
   * A folder of runs.
   *
   * @param begun those of the planned runs that have a folder
   */
  record Several(Path folder, int planned, boolean alive, List<Entry> begun) implements Entry {
    @Override
    public double progress() {
      return begun.stream().mapToDouble(Entry::progress).sum() / Math.max(1, planned);
    }

    @Override
    public Optional<State> state() {
      var states = runs().stream().map(each -> each.status().state()).toList();
      if (alive || states.contains(State.RUNNING)) {
        return Optional.of(State.RUNNING);
      } else if (begun.size() < planned || states.contains(State.PAUSED)) {
        return Optional.of(State.PAUSED);
      }
      boolean sound = states.size() == begun.size() && !states.contains(State.FAILED);
      return Optional.of(sound ? State.FINISHED : State.FAILED);
    }

    @Override
    public List<Single> runs() {
      return begun.stream().flatMap(each -> each.runs().stream()).toList();
    }
  }

  /** A folder whose process has been launched, and has not written it yet. */
  record Starting(Path folder) implements Entry {}

  /** A folder that claims to be a run, with why it cannot be read. */
  record Unreadable(Path folder, String reason) implements Entry {}
}
