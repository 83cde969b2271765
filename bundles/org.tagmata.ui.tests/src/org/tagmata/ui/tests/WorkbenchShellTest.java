package org.tagmata.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.wizard.WizardDialog;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.eclipse.swt.widgets.Menu;
import org.eclipse.swt.widgets.MenuItem;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.INewWizard;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.XMLMemento;
import org.eclipse.ui.handlers.IHandlerService;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.tagmata.diagram.graph.CreatureDraft;
import org.tagmata.dsl.load.ScriptLoader;
import org.tagmata.ui.diagram.internal.editor.CreatureEditor;
import org.tagmata.ui.diagram.internal.editor.DiagramPage;
import org.tagmata.ui.internal.wizards.NewCreatureWizard;
import org.tagmata.ui.internal.wizards.NewExperimentWizard;
import org.tagmata.ui.internal.wizards.NewProjectWizard;
import org.tagmata.ui.workspace.WorkspaceProjects;

/** Tests what a new user meets first: the welcome page, the menus, the examples and the wizards. */
@ExtendWith(FailOnLoggedError.class)
class WorkbenchShellTest {
  private final IWorkbenchPage page =
      PlatformUI.getWorkbench().getWorkbenchWindows()[0].getActivePage();

  @AfterEach
  void cleanUp() throws CoreException {
    page.closeAllEditors(false);
    ResourcesPlugin.getWorkspace().getRoot().delete(true, true, null);
    UiEvents.drain();
  }

  @Test
  void theWelcomePageComesBackFromASavedLayout() throws Exception {
    page.closeAllEditors(false);
    page.getWorkbenchWindow()
        .getService(IHandlerService.class)
        .executeCommand("org.tagmata.ui.welcome", null);
    UiEvents.await(() -> page.getActiveEditor() != null);
    var input = page.getActiveEditor().getEditorInput();
    var factory =
        PlatformUI.getWorkbench().getElementFactory(input.getPersistable().getFactoryId());
    assertEquals(input, factory.createElement(XMLMemento.createWriteRoot("input")));
  }

  @Test
  void theMenusHoldNothingForeign() {
    var bar = page.getWorkbenchWindow().getShell().getMenuBar();
    assertEquals(List.of("File", "Edit", "Run", "Window", "Help"), labels(bar));
    assertEquals(
        List.of(
            "New",
            "Open File...",
            "Open Folder...",
            "Open Recent",
            "Close Editor",
            "Close All Editors",
            "Save",
            "Save As...",
            "Save All",
            "Revert",
            "Make a Film of the Run...",
            "Make a Zoo of the Run...",
            "Import...",
            "Export...",
            "Exit"),
        labels(bar.getItem(0).getMenu()));
    for (var menu : bar.getItems()) {
      var labels = labels(menu.getMenu());
      assertEquals(labels.stream().distinct().toList(), labels);
      // This is the one command for building that is Tagmata's own.
      labels.remove("Build and Install Plug-in");
      assertFalse(
          labels.toString().matches(".*(Debug|Breakpoint|Team|Build|Perspective|Task).*"),
          labels::toString);
    }
  }

  @Test
  void askingForTheExamplesAgainKeepsTheUsersChanges() throws Exception {
    var folder = WorkspaceProjects.copyExamples().getLocation().toPath().resolve("quadruped");
    Files.writeString(folder.resolve("strider.creature"), "// Mine.");
    Files.delete(folder.resolve("walk.experiment"));
    assertTrue(WorkspaceProjects.copyExamples().getFile("quadruped/walk.experiment").exists());
    assertEquals("// Mine.", Files.readString(folder.resolve("strider.creature")));
  }

  @Test
  void removingAnOpenedFolderLeavesItsFilesAlone(@TempDir Path folder) throws Exception {
    var file = Files.writeString(folder.resolve("a.creature"), "creature A {}");
    var resource = WorkspaceProjects.findOrLink(file);
    assertEquals(resource, WorkspaceProjects.findOrLink(file));
    resource.getProject().delete(true, true, null);
    try (var files = Files.list(folder)) {
      assertEquals(List.of(file), files.toList());
    }
  }

  @Test
  void everyTemplateAndEveryTaskMakeAValidExperiment() {
    finish(new NewProjectWizard(), StructuredSelection.EMPTY, form -> name(form, "Zoo"));
    var project = ResourcesPlugin.getWorkspace().getRoot().getProject("Zoo");
    assertChecksClean(project.getFile("walk.experiment"));
    for (int i = 0; i < 4; i++) {
      int choice = i;
      finish(
          new NewCreatureWizard(),
          new StructuredSelection(project),
          form -> choose(form, "C" + choice, 0, choice, 5));
      var creature = new StructuredSelection(project.getFile("c" + i + ".creature"));
      finish(
          new NewExperimentWizard(),
          creature,
          form -> choose(form, "E" + choice, 1, choice % 3, 3));
      assertChecksClean(project.getFile("e" + i + ".experiment"));
      assertEquals("e" + i + ".experiment", page.getActiveEditor().getTitle());
    }
  }

  @Test
  void theEmptyTemplateOpensOnTheBodyPageWithoutAnError() throws Exception {
    finish(
        new NewCreatureWizard(), StructuredSelection.EMPTY, form -> choose(form, "Blank", 0, 4, 5));
    var project = ResourcesPlugin.getWorkspace().getRoot().getProject("My Creatures");
    var script = Files.readString(project.getFile("blank.creature").getLocation().toPath());
    var draft = new CreatureDraft(ScriptLoader.onDisk(), Path.of("blank.creature"), script);
    assertEquals("Blank", draft.creature().getName());
    assertEquals(List.of(), draft.errors());
    var shown = ((CreatureEditor) page.getActiveEditor()).activeDiagramPage();
    assertTrue(shown.flatMap(DiagramPage::sculptPane).isPresent(), "it opens on the Body page");
    assertEquals("blank.creature", page.getActiveEditor().getTitle());
  }

  @Test
  void aWizardRefusesANameThatIsTaken() {
    finish(new NewProjectWizard(), StructuredSelection.EMPTY, form -> name(form, "Zoo"));
    var wizard = new NewCreatureWizard();
    finish(
        wizard,
        StructuredSelection.EMPTY,
        form -> {
          name(form, "critter");
          assertFalse(wizard.canFinish());
          assertTrue(wizard.getStartingPage().getErrorMessage().contains("exists already"));
          name(form, "Other");
        });
  }

  private static void assertChecksClean(IResource experiment) {
    assertEquals(
        List.of(), ScriptLoader.onDisk().check(experiment.getLocation().toPath()).diagnostics());
  }

  private void finish(INewWizard wizard, StructuredSelection selection, Consumer<Composite> fill) {
    wizard.init(PlatformUI.getWorkbench(), selection);
    var dialog = new WizardDialog(page.getWorkbenchWindow().getShell(), wizard);
    dialog.create();
    try {
      fill.accept((Composite) wizard.getStartingPage().getControl());
      assertTrue(wizard.canFinish() && wizard.performFinish());
    } finally {
      dialog.close();
    }
  }

  private static void name(Composite form, String name) {
    children(form, Text.class).get(0).setText(name);
  }

  private static void choose(Composite form, String name, int list, int option, int options) {
    name(form, name);
    var combo = children(form, Combo.class).get(list);
    assertEquals(options, combo.getItemCount());
    combo.select(option);
    combo.notifyListeners(SWT.Modify, new Event());
  }

  private static <T> List<T> children(Composite parent, Class<T> type) {
    return Arrays.stream(parent.getChildren()).filter(type::isInstance).map(type::cast).toList();
  }

  private static List<String> labels(Menu menu) {
    menu.notifyListeners(SWT.Show, new Event());
    var labels = new ArrayList<String>();
    for (MenuItem item : menu.getItems()) {
      if ((item.getStyle() & SWT.SEPARATOR) == 0) {
        labels.add(item.getText().replace("&", "").replaceFirst("\t.*", ""));
      }
    }
    menu.notifyListeners(SWT.Hide, new Event());
    return labels;
  }
}
