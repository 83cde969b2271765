package org.tagmata.ui.workspace;

import java.io.ByteArrayInputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.eclipse.core.resources.IContainer;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IFolder;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jface.viewers.IStructuredSelection;
import org.jspecify.annotations.Nullable;
import org.tagmata.runs.files.RunLayout;
import org.tagmata.ui.widgets.WorkbenchViews;

/** Finds the user's scripts in the workspace, and chooses folders and names for new ones. */
public final class WorkspaceScripts {
  private WorkspaceScripts() {}

  /**
   * Returns the workspace's projects, folders and files of a type, leaving out hidden ones and run
   * folders.
   */
  public static <T> List<T> userResources(Class<T> type) {
    var found = new ArrayList<IResource>();
    collect(ResourcesPlugin.getWorkspace().getRoot(), found);
    return found.stream().filter(type::isInstance).map(type::cast).toList();
  }

  /**
   * Returns the selected resource, or else the file in the active editor, or else the workspace's
   * root.
   */
  public static IResource currentResource(IStructuredSelection selection) {
    var resource = Adapters.adapt(selection.getFirstElement(), IResource.class);
    var editor = WorkbenchViews.activePage().getActiveEditor();
    if (resource == null && editor != null) {
      resource = Adapters.adapt(editor.getEditorInput(), IResource.class);
    }
    return resource == null ? ResourcesPlugin.getWorkspace().getRoot() : resource;
  }

  /** Returns a resource's path in the workspace, starting with its project's name. */
  public static String label(IResource resource) {
    return resource.getFullPath().makeRelative().toString();
  }

  /**
   * Returns the folders that a new script could go in, the likeliest first. If no folder is
   * current, the first is a project that may not exist yet.
   */
  public static List<IContainer> candidateFolders(IStructuredSelection selection) {
    var context = currentResource(selection);
    var here = context instanceof IContainer container ? container : context.getParent();
    var folders = new ArrayList<>(userResources(IContainer.class));
    var first =
        folders.contains(here)
            ? here
            : ResourcesPlugin.getWorkspace().getRoot().getProject("My Creatures");
    folders.remove(first);
    folders.add(0, first);
    return folders;
  }

  /**
   * Returns the file for a script with a name. Its file name is in lower case, and it need not
   * exist.
   */
  public static IFile file(IContainer folder, String name, String extension) {
    return folder.getFile(IPath.fromOSString(name.toLowerCase(Locale.ROOT) + extension));
  }

  /** Returns why a new script in a folder cannot have a name, or null if it can. */
  public static @Nullable String validateName(IContainer folder, String name, String extension) {
    if (!name.matches("\\p{L}[\\p{L}0-9_]{0,79}") || Set.of("in", "if", "off").contains(name)) {
      return "A name is one word of letters and digits, such as Walker2.";
    }
    var file = file(folder, name, extension);
    var location = file.getLocation();
    return file.exists() || (location != null && location.toFile().exists())
        ? label(file) + " exists already. Choose another name."
        : null;
  }

  /** Returns the first of NAME, NAME2, NAME3 and so on that no script in the folder has. */
  public static String freeName(IContainer folder, String name, String extension) {
    var free = name;
    for (int number = 2; validateName(folder, free, extension) != null; number++) {
      free = name + number;
    }
    return free;
  }

  /** Creates a script's file, and its project if necessary. */
  public static IFile write(IFile file, String script) throws CoreException {
    WorkspaceProjects.openOrCreate(file.getProject().getName());
    file.create(new ByteArrayInputStream(script.getBytes(StandardCharsets.UTF_8)), false, null);
    return file;
  }

  private static void collect(IContainer folder, List<IResource> found) {
    try {
      for (var member : folder.members()) {
        if (member.isAccessible() && !member.getName().startsWith(".") && !isRun(member)) {
          found.add(member);
          if (member instanceof IContainer inner) {
            collect(inner, found);
          }
        }
      }
    } catch (CoreException e) {
      ILog.of(WorkspaceScripts.class).log(e.getStatus());
    }
  }

  private static boolean isRun(IResource resource) {
    return resource instanceof IFolder folder && folder.findMember(RunLayout.DATABASE) != null;
  }
}
