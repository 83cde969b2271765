package org.tagmata.ui.internal.wizards;

import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import org.eclipse.core.resources.IFile;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.ui.INewWizard;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.PlatformUI;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.search.Gene;
import org.tagmata.dsl.internal.read.ScriptFile;
import org.tagmata.dsl.internal.read.Scripts;
import org.tagmata.ui.internal.shell.Projects;

/**
 * The New Experiment wizard, which writes an experiment beside the creature that it evolves.
 */
public final class NewExperiment extends Wizard implements INewWizard {
  private @Nullable IFile creature;
  private @Nullable List<Gene> genes;
  private String name = "";
  private Task task = Task.TRAVEL;

  @Override
  public void init(IWorkbench workbench, IStructuredSelection selection) {
    var context = NewScripts.context(workbench, selection);
    var here = (context instanceof IFile ? context.getParent() : context).getFullPath();
    var creatures =
        NewScripts.all(IFile.class).stream()
            .filter(file -> file.getName().endsWith(ScriptFile.CREATURE))
            .toList();
    creatures.stream()
        .min(
            Comparator.comparing((IFile file) -> !file.equals(context))
                .thenComparing(file -> !here.equals(file.getParent().getFullPath()))
                .thenComparing(file -> !here.isPrefixOf(file.getFullPath())))
        .ifPresent(this::choose);
    var first = creature;
    name =
        first == null
            ? ""
            : NewScripts.freeName(first.getParent(), "Travel", ScriptFile.EXPERIMENT);
    setWindowTitle("New Experiment");
    addPage(
        new Form(
            "Experiment",
            "Says what a creature should get better at. It is saved beside the creature.",
            form -> {
              if (first != null) {
                form.text("&Name:", name, text -> name = text);
                form.choice("&Creature:", creatures, first, NewScripts::label, this::choose);
                form.choice(
                    "&Task:", List.of(Task.values()), task, Task::toString, each -> task = each);
              }
            },
            this::fault));
  }

  @Override
  public boolean performFinish() {
    var subject = Objects.requireNonNull(creature);
    var file = NewScripts.file(subject.getParent(), name, ScriptFile.EXPERIMENT);
    var script = task.script(name, subject.getName(), Objects.requireNonNull(genes));
    var page = NewScripts.page(PlatformUI.getWorkbench());
    return Projects.attempt(monitor -> Projects.show(page, NewScripts.write(file, script)));
  }

  private void choose(IFile file) {
    creature = file;
    var genotype = Scripts.onDisk().creature(file.getLocation().toPath()).value();
    genes = genotype == null ? null : genotype.structure().genes();
  }

  private @Nullable String fault() {
    if (creature == null) {
      return "There is no creature yet. Make one with File > New > Creature.";
    } else if (genes == null) {
      return creature.getName() + " has errors. Mend and save it first.";
    } else if (genes.isEmpty()) {
      return creature.getName() + " has no genes. Give a number a range, as in 0.5 in 0.2 .. 0.9.";
    }
    return NewScripts.fault(creature.getParent(), name, ScriptFile.EXPERIMENT);
  }
}
