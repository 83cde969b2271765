package org.tagmata.ui.diagram.internal.properties;

import java.util.List;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.tagmata.diagram.edit.DiagramSetting;
import org.tagmata.diagram.edit.ScriptRevision;
import org.tagmata.dsl.load.SourceDiagnostic;

/** The selection of a diagram, as the Properties view sees it. */
public interface SettingSource {
  /** Returns an id that tells this selection from others. */
  String id();

  List<DiagramSetting> settings();

  List<SourceDiagnostic> problems();

  /**
   * Changes the setting with a key, as the current text has it.
   *
   * @param sliding whether more changes of this setting may follow, which are then undone together
   * @param onRefused receives the reason if the change cannot be made
   */
  void change(
      String key,
      BiConsumer<DiagramSetting, ScriptRevision> change,
      boolean sliding,
      Consumer<String> onRefused);
}
