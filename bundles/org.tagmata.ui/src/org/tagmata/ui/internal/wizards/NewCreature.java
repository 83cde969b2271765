package org.tagmata.ui.internal.wizards;

import java.util.List;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.ui.INewWizard;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.PlatformUI;
import org.tagmata.dsl.internal.read.ScriptFile;
import org.tagmata.ui.internal.shell.Projects;

/**
 * The New Creature wizard, which writes a creature's script from a template.
 */
public final class NewCreature extends Wizard implements INewWizard {
  private IContainer folder = ResourcesPlugin.getWorkspace().getRoot();

  private String name = "";
  private Template template = Template.QUADRUPED;

  @Override
  public void init(IWorkbench workbench, IStructuredSelection selection) {
    var folders = NewScripts.folders(workbench, selection);
    folder = folders.get(0);
    name = NewScripts.freeName(folder, "Critter", ScriptFile.CREATURE);
    setWindowTitle("New Creature");
    addPage(
        new Form(
            "Creature",
            "A body and a brain, as a script for you to change.",
            form -> {
              form.text("&Name:", name, text -> name = text);
              form.choice(
                  "&Template:",
                  List.of(Template.values()),
                  template,
                  Template::toString,
                  each -> template = each);
              form.choice("F&older:", folders, folder, NewScripts::label, each -> folder = each);
            },
            () -> NewScripts.fault(folder, name, ScriptFile.CREATURE)));
  }

  @Override
  public boolean performFinish() {
    var file = NewScripts.file(folder, name, ScriptFile.CREATURE);
    var page = NewScripts.page(PlatformUI.getWorkbench());
    return Projects.attempt(
        monitor -> Projects.show(page, NewScripts.write(file, template.script(name))));
  }
}
