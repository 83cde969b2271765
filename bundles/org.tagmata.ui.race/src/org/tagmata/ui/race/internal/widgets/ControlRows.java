package org.tagmata.ui.race.internal.widgets;

import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.RowLayoutFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.RowData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;

/** Creates rows of controls that wrap when the window is too narrow. */
public final class ControlRows {
  private ControlRows() {}

  /** Creates a row that spans a parent with a grid layout of one column. */
  public static Composite createRow(Composite parent) {
    var row = new Composite(parent, SWT.NONE);
    RowLayoutFactory.fillDefaults().center(true).spacing(8).margins(10, 6).applyTo(row);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(row);
    return row;
  }

  /** Adds to a row a group, whose controls move to the next line together. */
  public static Composite addGroup(Composite row) {
    var group = new Composite(row, SWT.NONE);
    RowLayoutFactory.fillDefaults().center(true).spacing(8).applyTo(group);
    return group;
  }

  /** Adds a label to a row. */
  public static void addLabel(Composite row, String text) {
    new Label(row, SWT.NONE).setText(text);
  }

  /** Adds an empty, read-only drop-down list to a row. */
  public static Combo addCombo(Composite row, int width) {
    var combo = new Combo(row, SWT.READ_ONLY);
    combo.setLayoutData(new RowData(width, SWT.DEFAULT));
    return combo;
  }

  /** Adds a push button with a tool tip to a row. */
  public static Button addButton(Composite row, String text, String tip, Runnable action) {
    var button = new Button(row, SWT.PUSH);
    button.setText(text);
    button.setToolTipText(tip);
    button.addListener(SWT.Selection, event -> action.run());
    return button;
  }
}
