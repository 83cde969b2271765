package org.tagmata.ui.internal.wizards;

import java.util.ArrayList;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.ui.INewWizard;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.PlatformUI;
import org.jspecify.annotations.Nullable;
import org.tagmata.dsl.internal.read.ScriptFile;
import org.tagmata.dsl.internal.read.Scripts;
import org.tagmata.ui.internal.shell.Projects;

/**
 * The New Project wizard, which creates a project with a creature and an experiment that are ready to run.
 */
public final class NewProject extends Wizard implements INewWizard {
  private String name = "My Creatures";
  private Optional<Template> template = Optional.of(Template.QUADRUPED);

  @Override
  public void init(IWorkbench workbench, IStructuredSelection selection) {
    for (int number = 2; fault() != null; number++) {
      name = "My Creatures " + number;
    }
    // The empty template is not offered, because the experiment needs a body.
    var bodies = Stream.of(Template.values()).filter(each -> each != Template.EMPTY);
    var starts = new ArrayList<>(bodies.map(Optional::of).toList());
    starts.add(Optional.empty());
    setWindowTitle("New Project");
    addPage(
        new Form(
            "Project",
            "A folder in the workspace for creatures, experiments and their runs.",
            form -> {
              form.text("&Name:", name, text -> name = text);
              form.choice(
                  "&Start with:",
                  starts,
                  template,
                  each -> each.map(Template::toString).orElse("Nothing"),
                  each -> template = each);
            },
            this::fault));
  }

  @Override
  public boolean performFinish() {
    var page = NewScripts.page(PlatformUI.getWorkbench());
    return Projects.attempt(monitor -> Projects.show(page, fill(Projects.named(name))));
  }

  /**
   * Writes the template's creature and an experiment into the project, and returns the resource to show.
   */
  private IResource fill(IProject project) throws CoreException {
    if (template.isEmpty()) {
      return project;
    }
    var creature = NewScripts.file(project, "Critter", ScriptFile.CREATURE);
    NewScripts.write(creature, template.get().script("Critter"));
    var genotype = Scripts.onDisk().creature(creature.getLocation().toPath()).orThrow();
    NewScripts.write(
        NewScripts.file(project, "Travel", ScriptFile.EXPERIMENT),
        Task.TRAVEL.script("Travel", creature.getName(), genotype.structure().genes()));
    return creature;
  }

  private @Nullable String fault() {
    var workspace = ResourcesPlugin.getWorkspace();
    if (name.isEmpty() || name.startsWith(".")) {
      return "Give the project a name that does not start with a dot.";
    }
    var status = workspace.validateName(name, IResource.PROJECT);
    if (!status.isOK()) {
      return status.getMessage();
    }
    var root = workspace.getRoot();
    return root.getProject(name).exists() || root.getLocation().append(name).toFile().exists()
        ? "The workspace has a folder of that name already. Choose another name."
        : null;
  }
}
