package org.tagmata.ui.runs.internal.launch;

import java.util.ArrayList;
import java.util.List;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.core.catalog.WordKind;
import org.tagmata.ui.runs.launch.LaunchSetting;

/** A drop-down list of the installed engines, each with the first sentence of its description. */
public final class EngineCombo {
  private final Combo combo;
  private final List<String> names = new ArrayList<>();

  /** Creates the list. Its first item leaves the choice of engine to the experiment. */
  public EngineCombo(Composite parent) {
    combo = new Combo(parent, SWT.READ_ONLY);
    add("", LaunchSetting.ENGINE.placeholder());
    for (var word : Catalog.installed().words(WordKind.ENGINE)) {
      var firstSentence = word.description().replaceFirst("(?s)\\.(\\s.*)?$", "");
      add(word.name(), word.name() + ": " + firstSentence);
    }
  }

  public Combo control() {
    return combo;
  }

  /** Returns the name of the selected engine, or an empty string for the experiment's own. */
  public String selectedEngine() {
    return names.get(Math.max(0, combo.getSelectionIndex()));
  }

  /**
   * Selects an engine. One that is no longer installed is added to the list, so that the error
   * message can name it.
   */
  public void select(String name) {
    if (!names.contains(name)) {
      add(name, name);
    }
    combo.select(names.indexOf(name));
  }

  private void add(String name, String label) {
    names.add(name);
    combo.add(label);
  }
}
