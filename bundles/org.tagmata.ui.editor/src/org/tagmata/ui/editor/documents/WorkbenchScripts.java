package org.tagmata.ui.editor.documents;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Optional;
import org.eclipse.core.filebuffers.FileBuffers;
import org.eclipse.core.filebuffers.IFileBuffer;
import org.eclipse.core.filebuffers.ITextFileBuffer;
import org.eclipse.core.filesystem.IFileStore;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IResource;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IPath;
import org.eclipse.core.runtime.URIUtil;
import org.eclipse.jface.text.IDocument;
import org.tagmata.dsl.ide.ScriptAnalysis;
import org.tagmata.dsl.load.ScriptFile;
import org.tagmata.dsl.load.ScriptFileSystem;
import org.tagmata.dsl.load.ScriptLoader;

/**
 * Finds the scripts of the workspace and of open editors, and reads open ones with their unsaved
 * text.
 */
public final class WorkbenchScripts {
  private WorkbenchScripts() {}

  /**
   * Returns a loader that reads open scripts as their editors show them now, and other files from
   * the disk.
   */
  public static ScriptLoader loader() {
    var unsaved = new HashMap<Path, String>();
    for (var buffer : openBuffers()) {
      path(buffer).ifPresent(file -> unsaved.put(file, buffer.getDocument().get()));
    }
    return ScriptLoader.onDisk().withUnsaved(unsaved);
  }

  /** Returns the file of a document, or the path "untitled" if it has no local file. */
  public static Path path(IDocument document) {
    return bufferOf(document).flatMap(WorkbenchScripts::path).orElse(Path.of("untitled"));
  }

  /** Checks the current text of a document. */
  public static ScriptAnalysis analyse(IDocument document) {
    return ScriptAnalysis.of(loader(), path(document), document.get());
  }

  /** Returns the file buffer that holds a document, if there is one. */
  public static Optional<ITextFileBuffer> bufferOf(IDocument document) {
    return Optional.ofNullable(FileBuffers.getTextFileBufferManager().getTextFileBuffer(document));
  }

  /** Returns the workspace file of a buffer; empty if the file is outside the workspace. */
  public static Optional<IFile> workspaceFile(IFileBuffer buffer) {
    return Optional.ofNullable(buffer.getLocation())
        .map(ResourcesPlugin.getWorkspace().getRoot()::findMember)
        .filter(IFile.class::isInstance)
        .map(IFile.class::cast);
  }

  /** Returns the experiment files of all open projects, which a rename may have to change. */
  public static List<Path> experiments() {
    try {
      return inWorkspace().stream()
          .flatMap(file -> path(file).stream())
          .filter(file -> ScriptFile.hasExtension(file, ScriptFile.EXPERIMENT))
          .toList();
    } catch (CoreException e) {
      // The visit fails only on a closed or deleted resource, and it skips those.
      throw new IllegalStateException(e);
    }
  }

  /** Returns the script files of all open projects, without the copies in run folders. */
  public static List<IFile> inWorkspace() throws CoreException {
    var files = new ArrayList<IFile>();
    ResourcesPlugin.getWorkspace()
        .getRoot()
        .accept(
            proxy -> {
              if (proxy.getType() != IResource.FILE) {
                return !isRunFolder(proxy.requestResource());
              }
              if (ScriptFile.isScriptName(proxy.getName())) {
                files.add((IFile) proxy.requestResource());
              }
              return false;
            },
            IResource.NONE);
    return files;
  }

  /** Returns the local path of a resource, if it has one. */
  public static Optional<Path> path(IResource resource) {
    return Optional.ofNullable(resource.getLocation()).map(IPath::toPath);
  }

  /** Returns the local path of a buffer's file, if it has one. */
  public static Optional<Path> path(IFileBuffer buffer) {
    return Optional.ofNullable(buffer.getFileStore())
        .map(IFileStore::toURI)
        .filter(uri -> "file".equals(uri.getScheme()))
        .map(uri -> URIUtil.toFile(uri).toPath());
  }

  /** Returns the buffers of all open scripts, inside the workspace or not. */
  public static List<ITextFileBuffer> openBuffers() {
    var buffers = FileBuffers.getTextFileBufferManager();
    var all = new ArrayList<>(List.of(buffers.getFileBuffers()));
    all.addAll(List.of(buffers.getFileStoreFileBuffers()));
    return all.stream()
        .filter(WorkbenchScripts::isScript)
        .map(ITextFileBuffer.class::cast)
        .toList();
  }

  /** Returns whether a buffer holds the text of a local script file. */
  public static boolean isScript(IFileBuffer buffer) {
    return buffer instanceof ITextFileBuffer
        && path(buffer).filter(ScriptFile::isScript).isPresent();
  }

  private static boolean isRunFolder(IResource folder) {
    return folder.getType() == IResource.FOLDER
        && path(folder).filter(ScriptFileSystem::isRunFolder).isPresent();
  }
}
