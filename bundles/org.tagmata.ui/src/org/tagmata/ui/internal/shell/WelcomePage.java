package org.tagmata.ui.internal.shell;

import org.eclipse.core.runtime.ICoreRunnable;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.resource.FontDescriptor;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.resource.LocalResourceManager;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.ScrolledComposite;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PartInitException;
import org.jspecify.annotations.Nullable;
import org.tagmata.ui.widgets.BundleIcons;
import org.tagmata.ui.widgets.FilelessEditor;
import org.tagmata.ui.widgets.FilelessEditorInput;
import org.tagmata.ui.workspace.WorkspaceProjects;

/** The page that a new user sees first. It offers three ways to begin. */
public final class WelcomePage extends FilelessEditor {
  private static final BundleIcons ICONS = new BundleIcons(WelcomePage.class, "icons");

  public static final String ID = "org.tagmata.ui.welcome";

  private @Nullable Button firstButton;

  static void open(IWorkbenchPage page) throws PartInitException {
    page.openEditor(new Input(), ID);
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

    addLabel(column, "").setImage(resources.create(ICONS.get("tagmata64")));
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

  /** The welcome page's editor input. */
  public static final class Input extends FilelessEditorInput {
    /** Creates the input. The workbench calls this to restore a saved layout. */
    public Input() {
      super(ID, "Welcome");
    }
  }
}
