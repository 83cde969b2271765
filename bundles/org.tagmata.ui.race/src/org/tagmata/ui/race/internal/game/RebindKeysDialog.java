package org.tagmata.ui.race.internal.game;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.eclipse.jface.dialogs.Dialog;
import org.eclipse.jface.dialogs.IDialogConstants;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.Text;
import org.tagmata.race.rules.PreparedTrack;
import org.tagmata.race.rules.RaceKeyMap;
import org.tagmata.ui.race.internal.widgets.RaceText;

/**
 * The dialog that rebinds the race's keys. The user clicks a key's field and presses the key that
 * is to replace it.
 */
final class RebindKeysDialog extends Dialog {
  private final PreparedTrack prepared;
  private final List<Runnable> refreshers = new ArrayList<>();
  private RaceKeyMap keys;

  RebindKeysDialog(Shell parent, PreparedTrack prepared, RaceKeyMap keys) {
    super(parent);
    this.prepared = prepared;
    this.keys = keys;
  }

  RaceKeyMap keys() {
    return keys;
  }

  @Override
  protected void configureShell(Shell shell) {
    super.configureShell(shell);
    shell.setText("Rebind Keys");
  }

  @Override
  protected Control createDialogArea(Composite parent) {
    var area = (Composite) super.createDialogArea(parent);
    GridLayoutFactory.swtDefaults().numColumns(3).margins(14, 12).spacing(12, 4).applyTo(area);
    GridDataFactory.fillDefaults()
        .span(3, 1)
        .applyTo(
            label(
                area, "Click a key and press another. If that one is taken, the two are swapped."));
    List.of("Left player", "Right player", "Actuators").forEach(title -> label(area, title));
    var actuators = prepared.anatomy().actuators();
    for (int key = 0; key < prepared.track().keyCount(); key++) {
      int currentKey = key;
      createKeyField(area, 0, key);
      createKeyField(area, 1, key);
      var names =
          IntStream.range(0, actuators.size())
              .filter(i -> prepared.track().keys().get(i) == currentKey)
              .mapToObj(i -> actuators.get(i).name());
      GridDataFactory.swtDefaults()
          .hint(340, SWT.DEFAULT)
          .applyTo(label(area, names.collect(Collectors.joining(", "))));
    }
    refreshers.forEach(Runnable::run);
    return area;
  }

  @Override
  protected void createButtonsForButtonBar(Composite parent) {
    createButton(parent, IDialogConstants.CLIENT_ID, "Restore &Defaults", false)
        .addListener(SWT.Selection, event -> setKeys(RaceKeyMap.DEFAULT));
    super.createButtonsForButtonBar(parent);
  }

  private void createKeyField(Composite area, int side, int key) {
    var field = new Text(area, SWT.BORDER | SWT.CENTER);
    GridDataFactory.swtDefaults().hint(70, SWT.DEFAULT).applyTo(field);
    refreshers.add(() -> field.setText(RaceText.keyLabel(keys.code(side, key))));
    field.addListener(
        SWT.KeyDown,
        event -> {
          event.doit = false;
          int code = event.keyCode;
          // Space and Esc control the race, and the lock keys stay down, so none of these can be
          // bound.
          if (code > ' '
              && (code & SWT.MODIFIER_MASK) == 0
              && code != SWT.CAPS_LOCK
              && code != SWT.NUM_LOCK) {
            setKeys(keys.rebound(side, key, code));
          }
        });
  }

  private void setKeys(RaceKeyMap newKeys) {
    keys = newKeys;
    refreshers.forEach(Runnable::run);
  }

  private static Label label(Composite area, String text) {
    var label = new Label(area, SWT.WRAP);
    label.setText(text);
    return label;
  }
}
