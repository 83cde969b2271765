package org.tagmata.ui.diagram.internal.editor;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.util.LocalSelectionTransfer;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.swt.SWT;
import org.eclipse.swt.dnd.DND;
import org.eclipse.swt.dnd.DragSource;
import org.eclipse.swt.dnd.DropTarget;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Text;
import org.eclipse.swt.widgets.Tree;
import org.eclipse.swt.widgets.TreeItem;
import org.jspecify.annotations.Nullable;
import org.tagmata.diagram.edit.DiagramOperations;
import org.tagmata.diagram.edit.PaletteTool;
import org.tagmata.diagram.graph.DiagramNode;
import org.tagmata.diagram.graph.DiagramPoint;
import org.tagmata.diagram.paint.DiagramShapes;
import org.tagmata.diagram.paint.DrawingSurface;
import org.tagmata.ui.diagram.internal.canvas.DiagramCanvas;

/**
 * The searchable list of a diagram page's tools. A tool is dragged to the canvas, or added with
 * Enter.
 */
public final class ToolPalette extends Composite {
  private final DiagramPage page;
  private final Text search;
  private final Tree tree;
  private List<PaletteTool> tools = List.of();

  ToolPalette(Composite parent, DiagramPage page) {
    super(parent, SWT.NONE);
    this.page = page;
    GridLayoutFactory.fillDefaults().spacing(0, 0).applyTo(this);
    search = new Text(this, SWT.SEARCH | SWT.ICON_CANCEL);
    search.setMessage("Search (/)");
    GridDataFactory.fillDefaults().grab(true, false).applyTo(search);
    tree = new Tree(this, SWT.SINGLE | SWT.V_SCROLL | SWT.FULL_SELECTION);
    GridDataFactory.fillDefaults().grab(true, true).hint(50, 50).applyTo(tree);
    search.addListener(SWT.Modify, event -> refillTree());
    search.addListener(
        SWT.DefaultSelection,
        event -> {
          if (event.detail != SWT.ICON_CANCEL) {
            addSelectedTool();
          }
        });
    search.addListener(
        SWT.KeyDown,
        event -> {
          if (event.keyCode == SWT.ARROW_DOWN) {
            tree.setFocus();
          } else if (event.keyCode == SWT.ESC) {
            search.setText("");
            page.setFocus();
          }
        });
    tree.addListener(SWT.DefaultSelection, event -> addSelectedTool());
    tree.addListener(
        SWT.MouseMove,
        event -> {
          var item = tree.getItem(new Point(event.x, event.y));
          tree.setToolTipText(
              item != null && item.getData() instanceof PaletteTool tool
                  ? tool.name() + ": " + tool.description()
                  : null);
        });
    var source = new DragSource(tree, DND.DROP_COPY);
    source.setTransfer(LocalSelectionTransfer.getTransfer());
    source.addListener(
        DND.DragStart,
        event -> {
          event.doit = selectedTool().isPresent();
          selectedTool()
              .ifPresent(
                  tool ->
                      LocalSelectionTransfer.getTransfer()
                          .setSelection(new StructuredSelection(tool)));
        });
    source.addListener(
        DND.DragEnd, event -> LocalSelectionTransfer.getTransfer().setSelection(null));
  }

  public Text search() {
    return search;
  }

  public Tree tree() {
    return tree;
  }

  void setTools(List<PaletteTool> next) {
    if (!next.equals(tools)) {
      tools = next;
      refillTree();
    }
  }

  void show(boolean shown) {
    setVisible(shown);
    ((GridData) getLayoutData()).exclude = !shown;
    getParent().layout();
  }

  /** Shows the palette and puts the keyboard focus into its search field. */
  void focusSearch() {
    show(true);
    search.selectAll();
    search.setFocus();
  }

  /**
   * Makes a canvas a drop target for the tools. During a drag, the item that a tool would be
   * dropped on is outlined.
   */
  void enableDropOn(DiagramCanvas canvas) {
    var target = new DropTarget(canvas, DND.DROP_COPY | DND.DROP_DEFAULT);
    target.setTransfer(LocalSelectionTransfer.getTransfer());
    Listener listener =
        event -> {
          var point = canvas.toControl(event.x, event.y);
          var at = canvas.toDiagram(point.x, point.y);
          var tool =
              LocalSelectionTransfer.getTransfer().getSelection()
                          instanceof IStructuredSelection dragged
                      && dragged.getFirstElement() instanceof PaletteTool each
                      && tools.contains(each)
                  ? each
                  : null;
          var onto = canvas.geometry().itemAt(at, 8 / canvas.zoom());
          boolean needsJoint =
              tool != null
                  && (tool.kind() == PaletteTool.Kind.ACTUATOR
                      || tool.kind() == PaletteTool.Kind.MUSCLE);
          boolean fits =
              tool != null
                  && (needsJoint
                      ? onto.flatMap(canvas.geometry().diagram()::edge).isPresent()
                      : tool.kind() != PaletteTool.Kind.JOINT || onto.isPresent());
          event.detail = fits ? DND.DROP_COPY : DND.DROP_NONE;
          var targetBox =
              onto.filter(
                      id ->
                          fits
                              && event.type != DND.Drop
                              && event.type != DND.DragLeave
                              && (page.operations() == DiagramOperations.BODY
                                  || page.geometry()
                                      .diagram()
                                      .node(id)
                                      .filter(node -> node.kind() == DiagramNode.Kind.BRAIN)
                                      .isPresent()))
                  .map(canvas.geometry()::box);
          canvas.setOverlay(
              targetBox
                  .<Consumer<DrawingSurface>>map(
                      box ->
                          surface ->
                              surface.stroke(
                                  DiagramShapes.rounded(box.expanded(5), 9),
                                  canvas.colours().accent(),
                                  1,
                                  2,
                                  true))
                  .orElse(null));
          if (event.type == DND.Drop && tool != null) {
            add(tool, at.plus(-40, -16), onto.orElse(null));
          }
        };
    for (int type : new int[] {DND.DragEnter, DND.DragOver, DND.DragLeave, DND.Drop}) {
      target.addListener(type, listener);
    }
  }

  private Optional<PaletteTool> selectedTool() {
    return Arrays.stream(tree.getSelection())
        .map(TreeItem::getData)
        .filter(PaletteTool.class::isInstance)
        .map(PaletteTool.class::cast)
        .findFirst();
  }

  /**
   * Adds the selected tool onto the diagram's selected item, at a free spot, since no pointer says
   * where.
   */
  private void addSelectedTool() {
    selectedTool().ifPresent(tool -> add(tool, page.freeCorner(), page.focusedItem().orElse(null)));
  }

  private void add(PaletteTool tool, DiagramPoint at, @Nullable String onto) {
    page.change(revision -> page.operations().add(revision, tool, at, onto));
    page.setFocus();
  }

  private void refillTree() {
    String query = search.getText().strip().toLowerCase(Locale.ROOT);
    var open =
        Arrays.stream(tree.getItems())
            .filter(TreeItem::getExpanded)
            .map(TreeItem::getText)
            .toList();
    boolean first = tree.getItemCount() == 0;
    tree.removeAll();
    var categories = new LinkedHashMap<String, TreeItem>();
    TreeItem best = null;
    int bestRank = Integer.MAX_VALUE;
    // Descriptions are searched only if no name matches.
    boolean anyNameMatches =
        tools.stream().anyMatch(tool -> tool.name().toLowerCase(Locale.ROOT).contains(query));
    for (var tool : tools) {
      String name = tool.name().toLowerCase(Locale.ROOT);
      if (anyNameMatches ? name.contains(query) : tool.matches(query)) {
        var item =
            new TreeItem(
                categories.computeIfAbsent(tool.category(), this::createCategory), SWT.NONE);
        item.setText(tool.name());
        item.setData(tool);
        int toolRank = name.equals(query) ? 0 : name.startsWith(query) ? 1 : 2;
        best = toolRank < bestRank ? item : best;
        bestRank = Math.min(bestRank, toolRank);
      }
    }
    categories.forEach(
        (name, item) ->
            item.setExpanded(
                !query.isEmpty()
                    || open.contains(name)
                    || (first
                        && (page.operations() == DiagramOperations.BODY
                            || tree.indexOf(item) == 0))));
    if (best != null && !query.isEmpty()) {
      tree.setSelection(best);
    }
  }

  private TreeItem createCategory(String name) {
    var item = new TreeItem(tree, SWT.NONE);
    item.setText(name);
    item.setFont(JFaceResources.getFontRegistry().getBold(JFaceResources.DEFAULT_FONT));
    return item;
  }
}
