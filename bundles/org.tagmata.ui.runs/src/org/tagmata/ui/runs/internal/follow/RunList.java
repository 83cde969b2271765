package org.tagmata.ui.runs.internal.follow;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Status;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Control;
import org.jspecify.annotations.Nullable;

/**
 * The runs that the workbench knows, kept up to date while a view watches, and those of them that
 * are selected. Use it on the UI thread alone.
 */
public final class RunList {
  private static final int POLL_MILLIS = 500;
  private static final int POLLS_A_SEARCH = 4;
  private static final RunList SHARED = new RunList();

  private final List<Runnable> listeners = new ArrayList<>();
  private final Set<Path> starting = new LinkedHashSet<>();
  private final Poll poll = new Poll();
  private @Nullable List<Entry> read;
  private List<Path> selection = List.of();

  private RunList() {}

  public static RunList get() {
    return SHARED;
  }

  /** Tells a listener of each change, for as long as a control lives. */
  public void watch(Control control, Runnable listener) {
    listeners.add(listener);
    control.addListener(SWT.Dispose, event -> listeners.remove(listener));
    refresh();
    listener.run();
  }

  /** The newest first. */
  public List<Entry> entries() {
    var known = read == null ? List.<Entry>of() : read;
    var entries = new ArrayList<Entry>();
    starting.stream()
        .filter(folder -> known.stream().noneMatch(each -> each.folder().equals(folder)))
        .forEach(folder -> entries.add(new Entry.Starting(folder)));
    entries.addAll(known);
    return entries;
  }

  /** The entry of a folder, which may lie in a folder of runs. */
  public Optional<Entry> find(Path folder) {
    return entries().stream()
        .flatMap(
            each ->
                each instanceof Entry.Several several
                    ? Stream.concat(Stream.of(each), several.begun().stream())
                    : Stream.of(each))
        .filter(each -> each.folder().equals(folder))
        .findFirst();
  }

  /** Those that the user chose or, failing that, the newest. */
  public List<Entry> selected() {
    var chosen = selection.stream().flatMap(folder -> find(folder).stream()).toList();
    return chosen.isEmpty() ? entries().stream().limit(1).toList() : chosen;
  }

  /** The runs of the selected entries, each once. */
  public List<Entry.Single> selectedRuns() {
    return selected().stream().flatMap(each -> each.runs().stream()).distinct().toList();
  }

  /** Why there is no generation to show, for a view that says what it would show of a run. */
  public String absence(String promise) {
    var selected = selected();
    if (selected.isEmpty()) {
      return "Run an experiment. " + promise;
    } else if (selected.get(0) instanceof Entry.Unreadable unreadable) {
      return unreadable.reason();
    }
    return selected.get(0).isBusy()
        ? "The first generation is being tried…"
        : selected.get(0).name() + " has no generation yet.";
  }

  /** Chooses the folders that the views show. */
  public void select(List<Path> folders) {
    if (!selection.equals(folders)) {
      selection = List.copyOf(folders);
      announce();
    }
  }

  /** Follows the runs in a folder from now on, and gives their folders. Any thread may call. */
  public Set<Path> open(Path place) {
    var found = Places.search(place);
    if (!found.isEmpty()) {
      Places.remember(Places.real(place));
      refresh();
    }
    return found;
  }

  /** Lists and selects the folder of a process that has been launched, until {@link #ended}. */
  public void expect(Path folder) {
    if (find(folder).isEmpty()) {
      starting.add(folder);
      Places.remember(folder);
    }
    selection = List.of(folder);
    refresh();
    announce();
  }

  /** The process of a folder has ended. */
  public void ended(Path folder) {
    if (!Survey.holdsRuns(folder)) {
      starting.remove(folder);
      announce();
    }
    refresh();
  }

  /** Looks at the disk now. Any thread may call. */
  public void refresh() {
    poll.searchDue.set(true);
    poll.schedule();
    poll.wakeUp();
  }

  /** Tells the listeners that something about a run is new. */
  void announce() {
    List.copyOf(listeners).forEach(Runnable::run);
  }

  private void take(List<Entry> entries) {
    if (!entries.equals(read)) {
      read = entries;
      entries.forEach(each -> starting.remove(each.folder()));
      announce();
    }
    if (!listeners.isEmpty()) {
      poll.expected = Set.copyOf(starting);
      poll.schedule(POLL_MILLIS);
    }
  }

  private final class Poll extends Job {
    private final Survey survey = new Survey();
    private final AtomicBoolean searchDue = new AtomicBoolean();
    private volatile Set<Path> expected = Set.of();
    private Set<Path> folders = new TreeSet<>();
    private int polls;

    Poll() {
      super("Follow the runs");
      setSystem(true);
    }

    @Override
    protected IStatus run(IProgressMonitor monitor) {
      if (searchDue.getAndSet(false) || ++polls % POLLS_A_SEARCH == 0) {
        folders = Places.search();
      }
      folders.addAll(expected);
      var entries = survey.read(folders);
      Ui.later(() -> take(entries));
      return Status.OK_STATUS;
    }
  }
}
