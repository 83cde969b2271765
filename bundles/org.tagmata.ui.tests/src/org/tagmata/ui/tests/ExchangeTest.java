package org.tagmata.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.wizard.IWizardPage;
import org.eclipse.jface.wizard.WizardDialog;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.IWorkbenchWizard;
import org.eclipse.ui.PlatformUI;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.ExtendWith;
import org.junit.jupiter.api.io.TempDir;
import org.tagmata.dsl.internal.read.Scripts;
import org.tagmata.ui.exchange.internal.ExportWizard;
import org.tagmata.ui.exchange.internal.ImportWizard;
import org.tagmata.ui.internal.shell.Projects;

/** File > Import and File > Export. */
@ExtendWith(QuietLog.class)
class ExchangeTest {
  private static final String MODEL =
      """
      <mujoco model="flap"><worldbody><body name="trunk"><freejoint/><geom size="0.2"/>
        <body name="fin" pos="0.4 0 0"><joint name="hinge"/><geom type="cylinder" size="0.1 0.3"/></body>
      </body></worldbody><actuator><motor joint="hinge" ctrlrange="-1 1"/></actuator></mujoco>
      """;

  private final IWorkbenchPage page =
      PlatformUI.getWorkbench().getWorkbenchWindows()[0].getActivePage();

  @AfterEach
  void tidy() throws CoreException {
    page.closeAllEditors(false);
    ResourcesPlugin.getWorkspace().getRoot().delete(true, true, null);
    Events.drain();
  }

  @Test
  void aModelComesInAndGoesOutAgain(@TempDir Path folder) throws Exception {
    var project = Projects.named("Zoo");
    var wizard = new ImportWizard();
    var dialog = open(wizard, project);
    try {
      var report = wizard.getPages()[1];
      text(wizard.getStartingPage())
          .setText(Files.writeString(folder.resolve("bad.xml"), "<mujoco>").toString());
      dialog.showPage(report);
      assertFalse(wizard.canFinish());
      assertTrue(text(report).getText().contains("line 1: Broken XML"));
      dialog.showPage(wizard.getStartingPage());
      text(wizard.getStartingPage())
          .setText(Files.writeString(folder.resolve("flap.xml"), MODEL).toString());
      dialog.showPage(report);
      assertTrue(text(report).getText().contains("line 2: This cylinder becomes a capsule"));
      assertTrue(wizard.canFinish() && wizard.performFinish());
    } finally {
      dialog.close();
    }
    var experiment = project.getFile("flap.experiment").getLocation().toPath();
    assertEquals(List.of(), Scripts.onDisk().check(experiment).diagnostics());

    var export = new ExportWizard();
    dialog = open(export, project.getFile("flap.creature"));
    try {
      assertTrue(export.canFinish() && export.performFinish());
    } finally {
      dialog.close();
    }
    assertTrue(project.getFile("flap.xml").readString().contains("<motor name=\"hinge\""));
  }

  private WizardDialog open(IWorkbenchWizard wizard, Object selected) {
    wizard.init(PlatformUI.getWorkbench(), new StructuredSelection(selected));
    var dialog = new WizardDialog(page.getWorkbenchWindow().getShell(), wizard);
    dialog.create();
    return dialog;
  }

  private static Text text(IWizardPage form) {
    return (Text) below(form.getControl()).filter(Text.class::isInstance).findFirst().orElseThrow();
  }

  private static Stream<Control> below(Control control) {
    return control instanceof Composite parent
        ? Arrays.stream(parent.getChildren()).flatMap(ExchangeTest::below)
        : Stream.of(control);
  }
}
