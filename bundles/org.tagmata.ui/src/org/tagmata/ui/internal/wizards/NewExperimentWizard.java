package org.tagmata.ui.internal.wizards;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.eclipse.core.resources.IFile;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.ui.INewWizard;
import org.eclipse.ui.IWorkbench;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.search.Gene;
import org.tagmata.dsl.load.ScriptFile;
import org.tagmata.dsl.load.ScriptLoader;
import org.tagmata.ui.widgets.FormWizardPage;
import org.tagmata.ui.widgets.WorkbenchViews;
import org.tagmata.ui.workspace.WorkspaceProjects;
import org.tagmata.ui.workspace.WorkspaceScripts;

/** The New Experiment wizard, which writes an experiment beside the creature that it evolves. */
public final class NewExperimentWizard extends Wizard implements INewWizard {
  private @Nullable IFile creature;
  private @Nullable List<Gene> genes;
  private String name = "";
  private ExperimentTemplate task = ExperimentTemplate.TRAVEL;

  @Override
  public void init(IWorkbench workbench, IStructuredSelection selection) {
    var context = WorkspaceScripts.currentResource(selection);
    var here = (context instanceof IFile ? context.getParent() : context).getFullPath();
    var creatures =
        WorkspaceScripts.userResources(IFile.class).stream()
            .filter(file -> ScriptFile.hasExtension(file.getName(), ScriptFile.CREATURE))
            .toList();
    creatures.stream()
        .min(
            Comparator.comparing((IFile file) -> !file.equals(context))
                .thenComparing(file -> !here.equals(file.getParent().getFullPath()))
                .thenComparing(file -> !here.isPrefixOf(file.getFullPath())))
        .ifPresent(this::setCreature);
    var first = creature;
    name =
        first == null
            ? ""
            : WorkspaceScripts.freeName(first.getParent(), "Travel", ScriptFile.EXPERIMENT);
    setWindowTitle("New Experiment");
    addPage(
        new FormWizardPage(
            "Experiment",
            "Says what a creature should get better at. It is saved beside the creature.",
            form -> {
              if (first != null) {
                form.addText("&Name:", name, text -> name = text);
                form.addChoice(
                    "&Creature:", creatures, first, WorkspaceScripts::label, this::setCreature);
                form.addChoice(
                    "&Task:",
                    List.of(ExperimentTemplate.values()),
                    task,
                    ExperimentTemplate::toString,
                    each -> task = each);
              }
            },
            this::validate));
  }

  @Override
  public boolean performFinish() {
    var subject = Objects.requireNonNull(creature);
    var file = WorkspaceScripts.file(subject.getParent(), name, ScriptFile.EXPERIMENT);
    var script = task.script(name, subject.getName(), Objects.requireNonNull(genes));
    var page = WorkbenchViews.activePage();
    return WorkspaceProjects.runReportingErrors(
        monitor -> WorkspaceProjects.reveal(page, WorkspaceScripts.write(file, script)));
  }

  private void setCreature(IFile file) {
    creature = file;
    var genotype = ScriptLoader.onDisk().loadCreature(file.getLocation().toPath()).value();
    genes = genotype == null ? null : genotype.structure().genes();
  }

  private @Nullable String validate() {
    if (creature == null) {
      return "There is no creature yet. Make one with File > New > Creature.";
    } else if (genes == null) {
      return creature.getName() + " has errors. Correct them and save the file first.";
    } else if (genes.isEmpty()) {
      return creature.getName() + " has no genes. Give a number a range, as in 0.5 in 0.2 .. 0.9.";
    }
    return WorkspaceScripts.validateName(creature.getParent(), name, ScriptFile.EXPERIMENT);
  }
}
