package org.tagmata.ui.diagram.internal.properties;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.tagmata.diagram.internal.edit.Revision;
import org.tagmata.diagram.internal.edit.Setting;
import org.tagmata.dsl.internal.read.Diagnostic;

/**
 * The selection of a diagram, as the Properties view sees it.
 */
public interface Subject {
  /**
   * Returns an id that tells this selection from others.
   */
  String id();

  List<Setting> settings();

  List<Diagnostic> problems();

  /**
   * Changes the setting with a key, as the current text has it.
   * @param sliding whether more changes of this setting may follow, which are then undone together
   * @param onRefused receives the reason if the change cannot be made
   */
  void change(
      String key, BiConsumer<Setting, Revision> change, boolean sliding, Consumer<String> refused);
}
