package org.tagmata.ui.tests;

import java.util.List;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Event;
import org.tagmata.core.math.Vec3;
import org.tagmata.diagram.graph.DiagramPoint;
import org.tagmata.diagram.sculpt.SculptHandle;
import org.tagmata.ui.diagram.internal.editor.CreatureEditor.Tab;
import org.tagmata.ui.diagram.internal.editor.SculptViewport;
import org.tagmata.ui.replay.ReplayPlayer;

/** Sculpts a body on the Body page, through the events that a mouse would send. */
final class SculptPageDriver {
  private final DiagramEditorDriver editor;

  /** Opens a script on the Body page. */
  SculptPageDriver(DiagramEditorDriver editor, String text) throws Exception {
    this.editor = editor;
    ReplayPlayer.get().setPlaying(false);
    editor.open("sample.creature", text, Tab.SCRIPT);
    editor.editor().showBody();
    editor.awaitDiagram();
  }

  SculptViewport viewport() {
    return editor.page().sculptPane().orElseThrow().viewport();
  }

  /** Returns the control that receives the mouse. */
  Control surface() {
    return viewport().scene().getChildren()[0];
  }

  /** Presses a button of the tool bar. */
  void press(String label) throws Exception {
    var button = editor.page().sculptPane().orElseThrow().toolBar().button(label);
    button.setSelection(!button.getSelection());
    button.notifyListeners(SWT.Selection, new Event());
    editor.awaitDiagram();
  }

  /** Returns a point of a part, given in its half-sizes. */
  Vec3 on(String part, double x, double y, double z) {
    return viewport().frame().body().orElseThrow().pointOn(part, new Vec3(x, y, z));
  }

  /** Returns where a point of the body appears. */
  Point locate(Vec3 point) {
    return rounded(viewport().view().project(point));
  }

  /** Returns where the handles of a kind are. */
  List<Point> handles(SculptHandle.Kind kind) {
    return viewport().frame().handles(viewport().view()).stream()
        .filter(each -> each.kind() == kind)
        .map(each -> rounded(each.at()))
        .toList();
  }

  void click(Vec3 point) throws Exception {
    drag(locate(point), locate(point), 0);
  }

  /** Chooses an item in the context menu of a point of the body. */
  void choose(Vec3 point, String... path) throws Exception {
    UiEvents.chooseInContextMenu(surface(), locate(point), path);
    editor.awaitDiagram();
  }

  void drag(Point from, Point to, int modifiers) throws Exception {
    UiEvents.drag(surface(), from, to, modifiers);
    editor.awaitDiagram();
  }

  /**
   * Drags from a point of the picture, as far as a vector appears to be long at a point of the
   * body.
   */
  void dragBy(Point from, Vec3 at, Vec3 vector) throws Exception {
    var start = locate(at);
    var end = locate(at.plus(vector));
    drag(from, new Point(from.x + end.x - start.x, from.y + end.y - start.y), 0);
  }

  /** Drags a shape from the shelf to a point of the picture. */
  void drop(String shape, Point at) throws Exception {
    var item = viewport().shelfItem(shape);
    UiEvents.drag(item, new Point(5, 5), item.getDisplay().map(surface(), item, at), 0);
    editor.awaitDiagram();
  }

  private static Point rounded(DiagramPoint point) {
    return new Point((int) Math.round(point.x()), (int) Math.round(point.y()));
  }
}
