package org.tagmata.ui.runs.internal.chart;

import java.util.List;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.jspecify.annotations.Nullable;

/**
 * A drop-down list of the ways in which a view can show a run. Each choice is labelled by its {@code toString}.
 */
public final class Chooser<T> {
  private final Combo combo;
  private List<T> choices = List.of();
  private @Nullable T wanted;

  /**
   * Creates the list with a single choice. The listener is called whenever the user selects a choice.
   */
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

  /**
   * Replaces the choices. There must be at least one.
   */
  public void offer(List<T> others) {
    if (!choices.equals(others)) {
      choices = List.copyOf(others);
      combo.setItems(choices.stream().map(Object::toString).toArray(String[]::new));
      combo.select(choices.indexOf(chosen()));
      combo.requestLayout();
    }
  }

  /**
   * Returns the choice that the user last selected, or the first choice if that one is no longer offered.
   */
  public T chosen() {
    return wanted != null && choices.contains(wanted) ? wanted : choices.get(0);
  }
}
