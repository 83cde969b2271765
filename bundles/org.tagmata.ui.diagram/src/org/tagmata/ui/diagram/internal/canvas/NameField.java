package org.tagmata.ui.diagram.internal.canvas;

import java.util.function.Predicate;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Text;
import org.tagmata.diagram.internal.graph.Xy;
import org.tagmata.diagram.internal.layout.Sizes;

/** A field over an item of a canvas, in which its name is typed. */
public final class NameField {
  private NameField() {}

  /** Opens it. Enter gives the name to a test, and if that fails the field stays; Escape leaves. */
  public static void open(DiagramCanvas canvas, String id, String name, Predicate<String> rename) {
    canvas.reveal(id);
    var box = canvas.sheet().box(id);
    var field = new Text(canvas, SWT.BORDER | SWT.SINGLE);
    field.setText(name);
    field.selectAll();
    var size = field.computeSize(SWT.DEFAULT, SWT.DEFAULT);
    var middle =
        canvas.toCanvas(
            new Xy(box.centre().x(), box.y() + Math.min(box.height(), Sizes.HEADER) / 2));
    int width = Math.max(size.x + 30, (int) Math.min(220, box.width() * canvas.zoom()));
    field.setBounds(middle.x - width / 2, middle.y - size.y / 2, width, size.y);
    Listener close =
        event -> {
          if (field.isDisposed() || field.getData() != null) {
            return;
          }
          // Marked, since a rename can move the focus and so come here again.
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
