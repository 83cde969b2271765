package org.tagmata.ui.runs.internal.chart;

import java.util.List;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.jspecify.annotations.Nullable;

/**
 * A drop-down list of the ways in which a view can show a run. Each choice is labelled by its
 * {@code toString}.
 */
public final class ChartChooser<T> {
  private final Combo combo;
  private List<T> choices = List.of();
  private @Nullable T userChoice;

  /**
   * Creates the list with a single choice. The listener is called whenever the user selects a
   * choice.
   */
  public ChartChooser(Composite parent, T first, Runnable listener) {
    combo = new Combo(parent, SWT.READ_ONLY);
    combo.addListener(
        SWT.Selection,
        event -> {
          userChoice = choices.get(combo.getSelectionIndex());
          listener.run();
        });
    setChoices(List.of(first));
  }

  /** Replaces the choices. There must be at least one. */
  public void setChoices(List<T> newChoices) {
    if (!choices.equals(newChoices)) {
      choices = List.copyOf(newChoices);
      combo.setItems(choices.stream().map(Object::toString).toArray(String[]::new));
      combo.select(choices.indexOf(selected()));
      combo.requestLayout();
    }
  }

  /**
   * Returns the choice that the user last selected, or the first choice if that one is no longer
   * offered.
   */
  public T selected() {
    return userChoice != null && choices.contains(userChoice) ? userChoice : choices.get(0);
  }
}
