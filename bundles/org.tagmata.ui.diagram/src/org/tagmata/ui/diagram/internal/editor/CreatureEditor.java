package org.tagmata.ui.diagram.internal.editor;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.resources.IMarker;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.core.runtime.jobs.Job;
import org.eclipse.jface.text.ITextSelection;
import org.eclipse.swt.widgets.Display;
import org.eclipse.ui.IEditorActionBarContributor;
import org.eclipse.ui.IEditorPart;
import org.eclipse.ui.IEditorReference;
import org.eclipse.ui.IEditorSite;
import org.eclipse.ui.IPageLayout;
import org.eclipse.ui.IPartListener2;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchPartReference;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.ide.IGotoMarker;
import org.eclipse.ui.part.MultiPageEditorPart;
import org.eclipse.ui.part.MultiPageEditorSite;
import org.eclipse.ui.texteditor.ITextEditor;
import org.eclipse.ui.views.contentoutline.IContentOutlinePage;
import org.eclipse.ui.views.properties.IPropertySheetPage;
import org.jspecify.annotations.Nullable;
import org.tagmata.diagram.internal.edit.Editing;
import org.tagmata.diagram.internal.layout.Arrangement;
import org.tagmata.dsl.internal.syntax.Span;
import org.tagmata.ui.diagram.internal.properties.SettingsPage;
import org.tagmata.ui.editor.internal.problems.Editors;
import org.tagmata.ui.editor.internal.script.ScriptEditor;
import org.tagmata.ui.internal.creature.Alteration;
import org.tagmata.ui.internal.replay.Views;

/**
 * The editor of {@code .creature} files. Its Script, Brain and Body pages work on one document, with one undo history.
 */
public final class CreatureEditor extends MultiPageEditorPart implements IGotoMarker {
  public static final String ID = "org.tagmata.ui.diagram.creature";

  private final ScriptEditor text =
      new ScriptEditor() {
        /**
         * Closes the whole editor. The text editor calls this when its file is deleted, but the workbench knows only the outer editor.
         */
        @Override
        public void close(boolean save) {
          var window = getSite().getPage();
          Display.getDefault().asyncExec(() -> window.closeEditor(CreatureEditor.this, save));
        }
      };

  private final List<DiagramPage> pages = new ArrayList<>();
  private final Parts parts = new Parts();
  private @Nullable SharedScript script;
  private @Nullable SettingsPage properties;
  private boolean selecting;
  private boolean introduced;

  /**
   * The editor's pages, in the order of their tabs.
   */
  public enum Tab {
    SCRIPT,
    BRAIN,
    BODY
  }

  /**
   * Switches to a page.
   */
  public void show(Tab tab) {
    setActivePage(tab.ordinal());
  }

  /**
   * Returns the diagram page that is showing, or nothing while the Script page is.
   */
  public Optional<DiagramPage> page() {
    return getActivePage() < 1 || pages.isEmpty()
        ? Optional.empty()
        : Optional.of(pages.get(getActivePage() - 1));
  }

  @Override
  protected void createPages() {
    try {
      setPageText(addPage(text, getEditorInput()), "Script");
    } catch (PartInitException e) {
      throw new IllegalStateException("the script cannot be opened", e);
    }
    setPartName(text.getPartName());
    if (Editors.document(text) == null) {
      // The text editor shows why the file cannot be read, and there are no diagrams.
      return;
    }
    var shared = new SharedScript(text);
    script = shared;
    for (var editing : List.of(Editing.BRAIN, Editing.BODY)) {
      var page = new DiagramPage(getContainer(), this, shared, editing);
      pages.add(page);
      setPageText(addPage(page), editing == Editing.BRAIN ? "Brain" : "Body");
    }
    text.getSelectionProvider()
        .addSelectionChangedListener(
            event -> {
              if (!selecting && shared.ready().isPresent()) {
                page().ifPresent(page -> page.follow(caret()));
              }
            });

    getSite().getPage().addPartListener(parts);
    // Loading ELK takes longer than most layouts, so it is done before the first is needed.
    Job.createSystem("Start the layout", (ICoreRunnable) monitor -> Arrangement.prepare())
        .schedule(1500);
  }

  @Override
  protected void pageChange(int index) {
    super.pageChange(index);
    var page = page().orElse(null);
    pages.forEach(each -> each.setShown(each == page));
    if (script != null) {
      script.endRun();
      script.watch(page == null ? null : page::take);
    }
    if (getEditorSite().getActionBarContributor() instanceof Contributor contributor) {
      contributor.serve(this);
    }
    if (page != null && !introduced) {
      introduced = true;
      showProperties(IWorkbenchPage.VIEW_VISIBLE);
    }
    refreshProperties();
  }

  @Override
  public void setFocus() {
    page().ifPresentOrElse(DiagramPage::setFocus, super::setFocus);
  }

  @Override
  protected void handlePropertyChange(int property) {
    if (property == PROP_INPUT && script != null) {
      setInput(text.getEditorInput());
      script.forget();
    }
    if (property == PROP_INPUT || property == PROP_TITLE) {
      setPartName(text.getPartName());
    }
    super.handlePropertyChange(property);
  }

  @Override
  protected IEditorSite createSite(IEditorPart editor) {
    return new MultiPageEditorSite(this, editor) {
      @Override
      public String getId() {
        return ScriptEditor.ID;
      }

      @Override
      public IEditorActionBarContributor getActionBarContributor() {
        var outer = getEditorSite().getActionBarContributor();
        return outer instanceof Contributor contributor ? contributor.text() : outer;
      }
    };
  }

  @Override
  public void doSave(IProgressMonitor monitor) {
    text.doSave(monitor);
  }

  @Override
  public void doSaveAs() {
    text.doSaveAs();
  }

  @Override
  public boolean isSaveAsAllowed() {
    return true;
  }

  @Override
  public void gotoMarker(IMarker marker) {
    show(Tab.SCRIPT);
    IDE.gotoMarker(text, marker);
  }

  @Override
  public <T> @Nullable T getAdapter(Class<T> type) {
    if (ITextEditor.class.isAssignableFrom(type) && type.isInstance(text)) {
      return type.cast(text);
    }
    if (type == IContentOutlinePage.class) {
      return text.getAdapter(type);
    }
    if (type == Alteration.class) {
      return pages.isEmpty() ? null : type.cast(pages.get(0).live().alteration());
    }
    if (type == IPropertySheetPage.class) {
      if (properties == null || properties.isDisposed()) {
        properties = new SettingsPage(() -> page().map(DiagramPage::subject), text);
      }
      return type.cast(properties);
    }
    return super.getAdapter(type);
  }

  @Override
  public void dispose() {
    getSite().getPage().removePartListener(parts);
    if (script != null) {
      script.dispose();
    }
    super.dispose();
  }

  ITextEditor text() {
    return text;
  }

  int caret() {
    return text.getSelectionProvider().getSelection() instanceof ITextSelection selection
        ? selection.getOffset()
        : 0;
  }

  /**
   * Selects a span in the text, and thereby in the outline.
   */
  void select(Span span) {
    selecting = true;
    try {
      text.selectAndReveal(span.offset(), span.length());
    } finally {
      selecting = false;
    }
  }

  void refreshProperties() {
    if (properties != null && !properties.isDisposed()) {
      properties.refresh();
    }
  }

  void showProperties(int mode) {
    try {
      getSite().getPage().showView(IPageLayout.ID_PROP_SHEET, null, mode);
    } catch (PartInitException e) {
      ILog.of(CreatureEditor.class).log(e.getStatus());
    }
  }

  /**
   * Rereads the script after work in another editor, and notices when the Creature view is shown or hidden.
   */
  private final class Parts implements IPartListener2 {
    private boolean away;

    @Override
    public void partActivated(IWorkbenchPartReference reference) {
      boolean here = reference.getPart(false) == CreatureEditor.this;
      if (here && away && script != null) {
        script.forget();
      }
      away = !here && (away || reference instanceof IEditorReference);
    }

    @Override
    public void partVisible(IWorkbenchPartReference reference) {
      notice(reference);
    }

    @Override
    public void partHidden(IWorkbenchPartReference reference) {
      notice(reference);
    }

    private void notice(IWorkbenchPartReference reference) {
      if (Views.CREATURE.equals(reference.getId())) {
        Display.getCurrent()
            .asyncExec(
                () ->
                    pages.stream()
                        .filter(page -> !page.isDisposed())
                        .forEach(DiagramPage::arrangePanes));
      }
    }
  }
}
