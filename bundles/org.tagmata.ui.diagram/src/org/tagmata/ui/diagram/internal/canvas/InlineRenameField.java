package org.tagmata.ui.diagram.internal.canvas;

import java.util.function.Predicate;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Text;
import org.tagmata.diagram.graph.DiagramPoint;
import org.tagmata.diagram.layout.DiagramMetrics;

/** A text field over an item of a diagram, in which the user types the item's new name. */
public final class InlineRenameField {
  private InlineRenameField() {}

  /**
   * Opens the field. Enter submits the name, and Escape cancels.
   *
   * @param rename tries to rename the item; if it returns false after Enter, the field stays open
   */
  public static void open(DiagramCanvas canvas, String id, String name, Predicate<String> rename) {
    canvas.reveal(id);
    var box = canvas.geometry().box(id);
    var field = new Text(canvas, SWT.BORDER | SWT.SINGLE);
    field.setText(name);
    field.selectAll();
    var size = field.computeSize(SWT.DEFAULT, SWT.DEFAULT);
    var middle =
        canvas.toCanvas(
            new DiagramPoint(
                box.centre().x(),
                box.y() + Math.min(box.height(), DiagramMetrics.HEADER_HEIGHT) / 2));
    int width = Math.max(size.x + 30, (int) Math.min(220, box.width() * canvas.zoom()));
    field.setBounds(middle.x - width / 2, middle.y - size.y / 2, width, size.y);
    Listener close =
        event -> {
          if (field.isDisposed() || field.getData() != null) {
            return;
          }
          // The data marks the field as closing, since a rename can move the focus and so call this
          // listener again.
          field.setData(event);
          boolean done =
              event.keyCode == SWT.ESC
                  || field.getText().equals(name)
                  || rename.test(field.getText());
          if (done || event.type == SWT.FocusOut) {
            if (event.type != SWT.FocusOut) {
              canvas.forceFocus();
            }
            field.setVisible(false);
            field.getDisplay().asyncExec(field::dispose);
          } else {
            field.setData(null);
          }
        };
    field.addListener(SWT.DefaultSelection, close);
    field.addListener(SWT.FocusOut, close);
    field.addListener(
        SWT.KeyDown,
        event -> {
          if (event.keyCode == SWT.ESC) {
            close.handleEvent(event);
          }
        });
    field.setFocus();
  }
}
