package org.tagmata.ui.diagram.internal.properties;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.tagmata.diagram.internal.edit.Revision;
import org.tagmata.diagram.internal.edit.Setting;
import org.tagmata.dsl.internal.read.Diagnostic;

/** What is selected in a diagram, as the Properties view sees it. */
public interface Subject {
  /** Tells it from other subjects. */
  String id();

  List<Setting> settings();

  List<Diagnostic> problems();

  /**
   * Changes the setting that has a key in the present text.
   *
   * @param sliding whether more changes of it may follow, which are then undone together
   * @param refused is told why, if the change cannot be made
   */
  void change(
      String key, BiConsumer<Setting, Revision> change, boolean sliding, Consumer<String> refused);
}
