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
 * The runs that the workbench knows of, and which of them are selected. It polls their folders for as long as any view is watching. Use it only on the UI thread, except where a method says otherwise.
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

  /**
   * Calls a listener now and after each change, until a control is disposed.
   */
  public void watch(Control control, Runnable listener) {
    listeners.add(listener);
    control.addListener(SWT.Dispose, event -> listeners.remove(listener));
    refresh();
    listener.run();
  }

  /**
   * Returns the top-level entries, newest first.
   */
  public List<Entry> entries() {
    var known = read == null ? List.<Entry>of() : read;
    var entries = new ArrayList<Entry>();
    starting.stream()
        .filter(folder -> known.stream().noneMatch(each -> each.folder().equals(folder)))
        .forEach(folder -> entries.add(new Entry.Starting(folder)));
    entries.addAll(known);
    return entries;
  }

  /**
   * Returns the entry for a folder, which may be inside a folder of runs.
   */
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

  /**
   * Returns the entries that the user has selected, or else the newest entry.
   */
  public List<Entry> selected() {
    var chosen = selection.stream().flatMap(folder -> find(folder).stream()).toList();
    return chosen.isEmpty() ? entries().stream().limit(1).toList() : chosen;
  }

  /**
   * Returns the runs of the selected entries, without duplicates.
   */
  public List<Entry.Single> selectedRuns() {
    return selected().stream().flatMap(each -> each.runs().stream()).distinct().toList();
  }

  /**
   * Returns the message for a view that has no generation to show.
   * @param whatWouldShow a sentence on what the view shows once there is a run
   */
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

  /**
   * Selects the folders that the views show.
   */
  public void select(List<Path> folders) {
    if (!selection.equals(folders)) {
      selection = List.copyOf(folders);
      announce();
    }
  }

  /**
   * Starts tracking the runs at or below a folder, and returns their folders. Any thread may call this.
   */
  public Set<Path> open(Path place) {
    var found = Places.search(place);
    if (!found.isEmpty()) {
      Places.remember(Places.real(place));
      refresh();
    }
    return found;
  }

  /**
   * Lists and selects the folder of a process that has just been launched. It stays listed, even while empty, until {@link #processEnded} is called.
   */
  public void expect(Path folder) {
    if (find(folder).isEmpty()) {
      starting.add(folder);
      Places.remember(folder);
    }
    selection = List.of(folder);
    refresh();
    announce();
  }

  /**
   * Reports that the process of a folder has ended. The folder is dropped from the list if it holds no run.
   */
  public void ended(Path folder) {
    if (!Survey.holdsRuns(folder)) {
      starting.remove(folder);
      announce();
    }
    refresh();
  }

  /**
   * Searches the disk again without waiting for the next poll. Any thread may call this.
   */
  public void refresh() {
    poll.searchDue.set(true);
    poll.schedule();
    poll.wakeUp();
  }

  /**
   * Tells the listeners that something about a run has changed.
   */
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
