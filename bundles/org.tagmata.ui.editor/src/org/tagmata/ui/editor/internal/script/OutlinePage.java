package org.tagmata.ui.editor.internal.script;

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
import org.tagmata.dsl.internal.ide.OutlineItem;
import org.tagmata.dsl.internal.syntax.Tokens;
import org.tagmata.ui.editor.internal.problems.Editors;

/**
 * The Outline view's page for a script. It follows the text and the caret, and selecting an item moves the caret.
 */
final class OutlinePage extends ContentOutlinePage {
  private static final int PAUSE_MS = 300;

  private final ScriptEditor editor;
  private final Runnable follow = this::follow;
  private final IDocumentListener typing =
      new IDocumentListener() {
        @Override
        public void documentAboutToBeChanged(DocumentEvent event) {}

        @Override
        public void documentChanged(DocumentEvent event) {
          followSoon();
        }
      };
  private @Nullable IDocument document;
  private String shown = "";
  private List<Node> roots = List.of();
  private boolean following;

  OutlinePage(ScriptEditor editor) {
    this.editor = editor;
  }

  @Override
  public void createControl(Composite parent) {
    super.createControl(parent);
    getTreeViewer().setUseHashlookup(true);
    getTreeViewer().setContentProvider(new Content());
    getTreeViewer().setLabelProvider(new Labels());
    getTreeViewer().setInput(this);
    follow();
  }

  @Override
  protected int getTreeStyle() {
    return SWT.SINGLE | SWT.H_SCROLL | SWT.V_SCROLL;
  }

  @Override
  public void selectionChanged(SelectionChangedEvent event) {
    if (!following && event.getStructuredSelection().getFirstElement() instanceof Node node) {
      editor.selectAndReveal(node.item.nameSpan().offset(), node.item.nameSpan().length());
    }
  }

  @Override
  public void dispose() {
    watch(null);
    super.dispose();
  }

  boolean isDisposed() {
    return getControl() != null && getControl().isDisposed();
  }

  void followSoon() {
    if (getControl() != null && !isDisposed()) {
      getControl().getDisplay().timerExec(PAUSE_MS, follow);
    }
  }

  private void watch(@Nullable IDocument next) {
    if (document != null) {
      document.removeDocumentListener(typing);
    }
    document = next;
    if (next != null) {
      next.addDocumentListener(typing);
    }
  }

  private void follow() {
    if (isDisposed() || editor.getDocumentProvider() == null) {
      return;
    }
    var current = Editors.document(editor);
    watch(current);
    following = true;
    try {
      if (!shown.equals(current.get())) {
        shown = current.get();
        var known = new HashSet<Node>();
        collect(roots, known);
        var unfolded = Set.of(getTreeViewer().getExpandedElements());
        roots = nodes("", OutlineItem.of(new Tokens(shown)));
        getTreeViewer().refresh();
        unfold(roots, node -> unfolded.contains(node) || isNewAndSmall(node, known));
      }
      var node = innermost(roots, editor.selection().offset());
      getTreeViewer()
          .setSelection(node == null ? StructuredSelection.EMPTY : new StructuredSelection(node));
    } finally {
      following = false;
    }
  }

  private static List<Node> nodes(String parent, List<OutlineItem> items) {
    var seen = new HashMap<String, Integer>();
    var nodes = new ArrayList<Node>();
    for (var item : items) {
      String key = parent + "/" + item.kind() + " " + item.name();
      key += seen.merge(key, 1, Integer::sum);
      nodes.add(new Node(key, item, nodes(key, item.children())));
    }
    return nodes;
  }

  private static void collect(List<Node> nodes, Set<Node> all) {
    all.addAll(nodes);
    nodes.forEach(node -> collect(node.children, all));
  }

  /**
   * Returns whether a node should start expanded. A large one, such as an evolved brain, would bury the rest.
   */
  private static boolean isNewAndSmall(Node node, Set<Node> known) {
    return !known.contains(node) && node.children.size() <= 40;
  }

  private void unfold(List<Node> nodes, Predicate<Node> wanted) {
    for (var node : nodes) {
      if (!node.children.isEmpty() && wanted.test(node)) {
        getTreeViewer().setExpandedState(node, true);
        unfold(node.children, wanted);
      }
    }
  }

  private @Nullable Node innermost(List<Node> nodes, int caret) {
    for (var node : nodes) {
      if (node.item.span().holds(caret)) {
        var inner = getTreeViewer().getExpandedState(node) ? innermost(node.children, caret) : null;
        return inner == null ? node : inner;
      }
    }
    return null;
  }

  /**
   * An item of the tree. Nodes are equal by their keys, which survive edits, so that the tree remembers what is expanded.
   */
  private record Node(String key, OutlineItem item, List<Node> children) {
    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Node node && key.equals(node.key);
    }

    @Override
    public int hashCode() {
      return key.hashCode();
    }
  }

  private final class Content implements ITreeContentProvider {
    @Override
    public Object[] getElements(Object input) {
      return roots.toArray();
    }

    @Override
    public Object[] getChildren(Object parent) {
      return ((Node) parent).children.toArray();
    }

    @Override
    public @Nullable Object getParent(Object element) {
      return null;
    }

    @Override
    public boolean hasChildren(Object element) {
      return !((Node) element).children.isEmpty();
    }
  }

  private static final class Labels extends StyledCellLabelProvider {
    @Override
    public void update(ViewerCell cell) {
      var item = ((Node) cell.getElement()).item;
      var label =
          new StyledString(item.name()).append("  " + item.detail(), StyledString.QUALIFIER_STYLER);
      cell.setText(label.getString());
      cell.setStyleRanges(label.getStyleRanges());
      cell.setImage(Icons.of(item.kind()));
    }
  }
}
