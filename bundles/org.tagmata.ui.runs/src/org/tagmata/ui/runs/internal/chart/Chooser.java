package org.tagmata.ui.runs.internal.chart;

import java.util.List;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.jspecify.annotations.Nullable;

/** A drop-down list of the ways in which a view can show a run, each named by its text. */
public final class Chooser<T> {
  private final Combo combo;
  private List<T> choices = List.of();
  private @Nullable T wanted;

  /** Starts with one choice, and tells the listener when the user takes another. */
  public Chooser(Composite parent, T first, Runnable listener) {
    combo = new Combo(parent, SWT.READ_ONLY);
    combo.addListener(
        SWT.Selection,
        event -> {
          wanted = choices.get(combo.getSelectionIndex());
          listener.run();
        });
    offer(List.of(first));
  }

  /** Replaces the choices, of which there must be one. */
  public void offer(List<T> others) {
    if (!choices.equals(others)) {
      choices = List.copyOf(others);
      combo.setItems(choices.stream().map(Object::toString).toArray(String[]::new));
      combo.select(choices.indexOf(chosen()));
      combo.requestLayout();
    }
  }

  /** The one that the user last took, or the first if that is not on offer. */
  public T chosen() {
    return wanted != null && choices.contains(wanted) ? wanted : choices.get(0);
  }
}
