package org.tagmata.ui.exchange.internal;

import java.io.File;
import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.IProgressMonitor;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.eclipse.jface.wizard.IWizardPage;
import org.eclipse.jface.wizard.Wizard;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IExportWizard;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.PlatformUI;
import org.jspecify.annotations.Nullable;
import org.tagmata.exchange.internal.RobotFormat;
import org.tagmata.runs.internal.store.OutputFiles;
import org.tagmata.ui.internal.replay.MonitorProgress;
import org.tagmata.ui.internal.shell.Projects;
import org.tagmata.ui.internal.wizards.Form;
import org.tagmata.ui.internal.wizards.NewScripts;

/**
 * The wizard behind File &gt; Export, which writes a creature for another program as {@code tagmata export} does.
 */
public final class ExportWizard extends Wizard implements IExportWizard {
  private final List<ExportFormat> formats = formats();
  private final Map<ExportFormat, Form> options = new HashMap<>();
  private final List<Candidate> candidates = new ArrayList<>();
  private ExportFormat format = formats.get(0);
  private int chosen;
  private String target = "";
  private @Nullable Text targetField;

  private static List<ExportFormat> formats() {
    return List.of(
        new RobotExport(RobotFormat.MJCF, "MJCF (.xml): the body and its world, for MuJoCo"),
        new RobotExport(RobotFormat.URDF, "URDF (.urdf): the body, for PyBullet and ROS"),
        new GltfExport());
  }

  @Override
  public void init(IWorkbench workbench, IStructuredSelection selection) {
    boolean selected = Adapters.adapt(selection.getFirstElement(), IResource.class) != null;
    candidates.addAll(Candidate.all(NewScripts.context(workbench, selection), selected));
    setWindowTitle("Export");
    setNeedsProgressMonitor(true);
    addPage(
        new Form(
            "Export a Creature",
            "Writes a creature for another program.",
            this::fields,
            this::fault));
    formats.forEach(each -> each.options().ifPresent(page -> options.put(each, page)));
    formats.stream().filter(options::containsKey).map(options::get).forEach(this::addPage);
  }

  private void fields(Form form) {
    if (candidates.isEmpty()) {
      return;
    }
    form.choice(
        "&Creature:",
        candidates,
        candidates.get(0),
        Candidate::label,
        each -> {
          boolean untouched = target.equals(usualTarget());
          chosen = candidates.indexOf(each);
          retarget(untouched ? usualTarget() : target);
        });
    form.choice(
        "F&ormat:",
        formats,
        format,
        ExportFormat::label,
        each -> {
          var stem = target.replaceFirst(Pattern.quote(format.extension()) + "$", "");
          format = each;
          retarget(stem + format.extension());
        });
    targetField =
        form.file("Fi&le:", SWT.SAVE, () -> "*" + format.extension(), text -> target = text);
    retarget(usualTarget());
  }

  private String usualTarget() {
    return candidates.get(chosen).file() + format.extension();
  }

  private void retarget(String path) {
    Objects.requireNonNull(targetField).setText(path);
  }

  /**
   * Returns what is wrong with the first page's input, or null if it is valid.
   */
  private @Nullable String fault() {
    if (candidates.isEmpty()) {
      return "There is no creature yet. Open one first.";
    } else if (!target.toLowerCase(Locale.ROOT).endsWith(format.extension())) {
      return "The file's name must end in " + format.extension() + ".";
    }
    var file = new File(target);
    if (!file.isAbsolute() || !file.getParentFile().isDirectory()) {
      return "Give the file's whole path, in a folder that exists.";
    }
    return file.isDirectory() ? target + " is a folder." : null;
  }

  @Override
  public @Nullable IWizardPage getNextPage(IWizardPage page) {
    return page.equals(getStartingPage()) ? options.get(format) : null;
  }

  @Override
  public boolean canFinish() {
    var page = options.get(format);
    return getStartingPage().isPageComplete() && (page == null || page.isPageComplete());
  }

  @Override
  public boolean performFinish() {
    var file = Path.of(target);
    if (!PlatformUI.getWorkbench().saveAllEditors(true)
        || (Files.exists(file)
            && !MessageDialog.openConfirm(getShell(), "Export", file + " exists. Replace it?"))) {
      return false;
    }
    var notes = new ArrayList<String>();
    try {
      getContainer().run(true, true, monitor -> notes.addAll(write(file, monitor)));
    } catch (InterruptedException cancelled) {
      return false;
    } catch (InvocationTargetException e) {
      MessageDialog.openError(
          getShell(),
          "Not Exported",
          file
              + " was not written.\n\n"
              + Objects.requireNonNullElse(e.getCause(), e).getMessage());
      return false;
    }
    for (var known :
        ResourcesPlugin.getWorkspace().getRoot().findFilesForLocationURI(file.toUri())) {
      Projects.attempt(monitor -> known.refreshLocal(IResource.DEPTH_ZERO, monitor));
    }
    if (!notes.isEmpty()) {
      var lines =
          notes.stream()
              .map(note -> "\n\n" + ImportReport.sentence(note))
              .collect(Collectors.joining());
      MessageDialog.openInformation(getShell(), "Exported", "Wrote " + file + "." + lines);
    }
    return true;
  }

  private List<String> write(Path file, IProgressMonitor monitor)
      throws InvocationTargetException, InterruptedException {
    try {
      for (var input : format.inputs()) {
        if (Files.exists(file) && Files.isSameFile(file, input)) {
          throw new IOException("It is an input; choose another name to write.");
        }
      }
      var subject = candidates.get(chosen).loader().load();
      var notes = new ArrayList<String>();
      var progress = new MonitorProgress(monitor, "Writing " + file.getFileName());
      OutputFiles.write(file, draft -> notes.addAll(format.write(subject, draft, progress)))
          .ifPresent(copy -> notes.add("the earlier file is kept as " + copy));
      return notes;
    } catch (CancellationException e) {
      throw new InterruptedException();
    } catch (IOException e) {
      throw new InvocationTargetException(e);
    }
  }
}
