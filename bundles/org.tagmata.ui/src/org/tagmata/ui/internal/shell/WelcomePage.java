package org.tagmata.ui.internal.shell;

import org.eclipse.core.runtime.IAdaptable;
import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.FontDescriptor;
import org.eclipse.jface.resource.ImageDescriptor;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.resource.LocalResourceManager;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.IEditorInput;
import org.eclipse.ui.IEditorSite;
import org.eclipse.ui.IElementFactory;
import org.eclipse.ui.IMemento;
import org.eclipse.ui.IPersistableElement;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.eclipse.ui.part.EditorPart;
import org.jspecify.annotations.Nullable;
import org.tagmata.ui.workspace.WorkspaceProjects;

/** The page that a new user sees first. It offers three ways to begin. */
public final class WelcomePage extends EditorPart {
  public static final String ID = "org.tagmata.ui.welcome";

  private @Nullable Button firstButton;

  static void open(IWorkbenchPage page) throws PartInitException {
    page.openEditor(new Input(), ID);
  }

  @Override
  public void init(IEditorSite site, IEditorInput input) {
    setSite(site);
    setInput(input);
  }

  @Override
  public void createPartControl(Composite parent) {
    var scroller = new ScrolledComposite(parent, SWT.V_SCROLL);
    var resources = new LocalResourceManager(JFaceResources.getResources(), scroller);
    var sheet = new Composite(scroller, SWT.NONE);
    GridLayoutFactory.fillDefaults().margins(24, 8).applyTo(sheet);
    var column = new Composite(sheet, SWT.NONE);
    GridDataFactory.swtDefaults().align(SWT.CENTER, SWT.CENTER).grab(true, true).applyTo(column);
    GridLayoutFactory.fillDefaults().spacing(0, 4).applyTo(column);

    addLabel(column, "").setImage(resources.create(WorkbenchIcons.of("tagmata64")));
    var title = FontDescriptor.createFrom(column.getFont()).increaseHeight(12).setStyle(SWT.BOLD);
    addLabel(column, "Tagmata").setFont(resources.create(title));
    addLabel(column, "Write a creature, evolve it, and watch it move.");
    var page = getSite().getPage();
    firstButton =
        addChoice(
            column,
            "Evolve a Walking Quadruped",
            "Runs the first example. It takes about a minute.",
            monitor -> WelcomeActions.evolveWalker(page));
    addChoice(
        column,
        "Open the Examples",
        "Copies them into a project that is yours to change.",
        monitor -> WelcomeActions.openExamples(page));
    addChoice(
        column,
        "Create a Creature...",
        "Starts from a template. Its body follows as you type.",
        monitor -> WelcomeActions.newCreature(page));

    scroller.setContent(sheet);
    scroller.setExpandHorizontal(true);
    scroller.setExpandVertical(true);
    scroller.setMinHeight(sheet.computeSize(SWT.DEFAULT, SWT.DEFAULT).y);
  }

  private static Button addChoice(
      Composite column, String text, String description, ICoreRunnable action) {
    var button = new Button(column, SWT.PUSH);
    button.setText(text);
    button.addListener(SWT.Selection, event -> WorkspaceProjects.runReportingErrors(action));
    GridDataFactory.swtDefaults()
        .align(SWT.CENTER, SWT.CENTER)
        .hint(300, 38)
        .indent(0, 14)
        .applyTo(button);
    addLabel(column, description);
    return button;
  }

  private static Label addLabel(Composite column, String text) {
    var label = new Label(column, SWT.CENTER | SWT.WRAP);
    label.setText(text);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(label);
    return label;
  }

  @Override
  public void setFocus() {
    if (firstButton != null) {
      firstButton.setFocus();
    }
  }

  @Override
  public boolean isDirty() {
    return false;
  }

  @Override
  public boolean isSaveAsAllowed() {
    return false;
  }

  @Override
  public void doSave(IProgressMonitor monitor) {}

  @Override
  public void doSaveAs() {}

  /**
   * Restores the page from a saved layout. The layout is saved periodically, so it may include the
   * page if the workbench was killed.
   */
  public static final class Factory implements IElementFactory {
    @Override
    public IAdaptable createElement(IMemento memento) {
      return new Input();
    }
  }

  /** The page's editor input. There is only one welcome page, so all instances are equal. */
  private record Input() implements IEditorInput, IPersistableElement {
    @Override
    public boolean exists() {
      return false;
    }

    @Override
    public ImageDescriptor getImageDescriptor() {
      return WorkbenchIcons.of("tagmata16");
    }

    @Override
    public String getName() {
      return "Welcome";
    }

    @Override
    public String getToolTipText() {
      return getName();
    }

    @Override
    public IPersistableElement getPersistable() {
      return this;
    }

    @Override
    public String getFactoryId() {
      return ID;
    }

    @Override
    public void saveState(IMemento memento) {}

    @Override
    public <T> @Nullable T getAdapter(Class<T> adapter) {
      return null;
    }
  }
}
