package org.tagmata.ui.editor;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IDocumentListener;
import org.eclipse.jface.viewers.ITreeContentProvider;
import org.eclipse.jface.viewers.SelectionChangedEvent;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.viewers.StyledCellLabelProvider;
import org.eclipse.jface.viewers.StyledString;
import org.eclipse.jface.viewers.ViewerCell;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.ui.views.contentoutline.ContentOutlinePage;
import org.jspecify.annotations.Nullable;
import org.tagmata.dsl.ide.OutlineItem;
import org.tagmata.dsl.syntax.TokenList;
import org.tagmata.ui.editor.documents.TextEditors;
import org.tagmata.ui.editor.internal.script.EditorIcons;

/**
 * The Outline view's page for a script. It follows the text and the caret, and selecting an item
 * moves the caret.
 */
final class ScriptOutlinePage extends ContentOutlinePage {
  private static final int DELAY_MS = 300;

  private final ScriptEditor editor;
  private final Runnable updateTask = this::updateFromEditor;
  private final IDocumentListener documentListener =
      new IDocumentListener() {
        @Override
        public void documentAboutToBeChanged(DocumentEvent event) {}

        @Override
        public void documentChanged(DocumentEvent event) {
          scheduleUpdate();
        }
      };
  private @Nullable IDocument document;
  private String outlinedText = "";
  private List<OutlineNode> roots = List.of();
  private boolean updating;

  ScriptOutlinePage(ScriptEditor editor) {
    this.editor = editor;
  }

  @Override
  public void createControl(Composite parent) {
    super.createControl(parent);
    getTreeViewer().setUseHashlookup(true);
    getTreeViewer().setContentProvider(new OutlineContentProvider());
    getTreeViewer().setLabelProvider(new OutlineLabelProvider());
    getTreeViewer().setInput(this);
    updateFromEditor();
  }

  @Override
  protected int getTreeStyle() {
    return SWT.SINGLE | SWT.H_SCROLL | SWT.V_SCROLL;
  }

  @Override
  public void selectionChanged(SelectionChangedEvent event) {
    if (!updating && event.getStructuredSelection().getFirstElement() instanceof OutlineNode node) {
      editor.selectAndReveal(node.item.nameSpan().offset(), node.item.nameSpan().length());
    }
  }

  @Override
  public void dispose() {
    listenTo(null);
    super.dispose();
  }

  boolean isDisposed() {
    return getControl() != null && getControl().isDisposed();
  }

  void scheduleUpdate() {
    if (getControl() != null && !isDisposed()) {
      getControl().getDisplay().timerExec(DELAY_MS, updateTask);
    }
  }

  private void listenTo(@Nullable IDocument next) {
    if (document != null) {
      document.removeDocumentListener(documentListener);
    }
    document = next;
    if (next != null) {
      next.addDocumentListener(documentListener);
    }
  }

  private void updateFromEditor() {
    if (isDisposed() || editor.getDocumentProvider() == null) {
      return;
    }
    var current = TextEditors.document(editor);
    listenTo(current);
    updating = true;
    try {
      if (!outlinedText.equals(current.get())) {
        outlinedText = current.get();
        var known = new HashSet<OutlineNode>();
        collect(roots, known);
        var expanded = Set.of(getTreeViewer().getExpandedElements());
        roots = nodes("", OutlineItem.of(new TokenList(outlinedText)));
        getTreeViewer().refresh();
        expand(roots, node -> expanded.contains(node) || isNewAndSmall(node, known));
      }
      var node = innermost(roots, editor.selection().offset());
      getTreeViewer()
          .setSelection(node == null ? StructuredSelection.EMPTY : new StructuredSelection(node));
    } finally {
      updating = false;
    }
  }

  private static List<OutlineNode> nodes(String parent, List<OutlineItem> items) {
    var seen = new HashMap<String, Integer>();
    var nodes = new ArrayList<OutlineNode>();
    for (var item : items) {
      String key = parent + "/" + item.kind() + " " + item.name();
      key += seen.merge(key, 1, Integer::sum);
      nodes.add(new OutlineNode(key, item, nodes(key, item.children())));
    }
    return nodes;
  }

  private static void collect(List<OutlineNode> nodes, Set<OutlineNode> all) {
    all.addAll(nodes);
    nodes.forEach(node -> collect(node.children, all));
  }

  /**
   * Returns whether a node should start expanded. A large one, such as an evolved brain, would bury
   * the rest.
   */
  private static boolean isNewAndSmall(OutlineNode node, Set<OutlineNode> known) {
    return !known.contains(node) && node.children.size() <= 40;
  }

  private void expand(List<OutlineNode> nodes, Predicate<OutlineNode> wanted) {
    for (var node : nodes) {
      if (!node.children.isEmpty() && wanted.test(node)) {
        getTreeViewer().setExpandedState(node, true);
        expand(node.children, wanted);
      }
    }
  }

  private @Nullable OutlineNode innermost(List<OutlineNode> nodes, int caret) {
    for (var node : nodes) {
      if (node.item.span().touches(caret)) {
        var inner = getTreeViewer().getExpandedState(node) ? innermost(node.children, caret) : null;
        return inner == null ? node : inner;
      }
    }
    return null;
  }

  /**
   * An item of the tree. Nodes are equal by their keys, which survive edits, so that the tree
   * remembers what is expanded.
   */
  private record OutlineNode(String key, OutlineItem item, List<OutlineNode> children) {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof OutlineNode node && key.equals(node.key);
    }

    @Override
    public int hashCode() {
      return key.hashCode();
    }
  }

  private final class OutlineContentProvider implements ITreeContentProvider {
    @Override
    public Object[] getElements(Object input) {
      return roots.toArray();
    }

    @Override
    public Object[] getChildren(Object parent) {
      return ((OutlineNode) parent).children.toArray();
    }

    @Override
    public @Nullable Object getParent(Object element) {
      return null;
    }

    @Override
    public boolean hasChildren(Object element) {
      return !((OutlineNode) element).children.isEmpty();
    }
  }

  private static final class OutlineLabelProvider extends StyledCellLabelProvider {
    @Override
    public void update(ViewerCell cell) {
      var item = ((OutlineNode) cell.getElement()).item;
      var label =
          new StyledString(item.name()).append("  " + item.detail(), StyledString.QUALIFIER_STYLER);
      cell.setText(label.getString());
      cell.setStyleRanges(label.getStyleRanges());
      cell.setImage(EditorIcons.of(item.kind()));
    }
  }
}
