package org.tagmata.ui.race.internal.stage;

import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.RowData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** Rows of controls that wrap when they must. */
public final class Rows {
  private Rows() {}

  /** A row across a grid of one column. */
  public static Composite in(Composite parent) {
    var row = new Composite(parent, SWT.NONE);
    RowLayoutFactory.fillDefaults().center(true).spacing(8).margins(10, 6).applyTo(row);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(row);
    return row;
  }

  /** Adds a label. */
  public static void label(Composite row, String text) {
    new Label(row, SWT.NONE).setText(text);
  }

  /** Adds an empty drop-down list. */
  public static Combo combo(Composite row, int width) {
    var combo = new Combo(row, SWT.READ_ONLY);
    combo.setLayoutData(new RowData(width, SWT.DEFAULT));
    return combo;
  }

  /** Adds a button. */
  public static Button button(Composite row, String text, String tip, Runnable step) {
    var button = new Button(row, SWT.PUSH);
    button.setText(text);
    button.setToolTipText(tip);
    button.addListener(SWT.Selection, event -> step.run());
    return button;
  }
}
