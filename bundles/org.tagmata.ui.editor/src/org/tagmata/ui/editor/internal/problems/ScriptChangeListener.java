package org.tagmata.ui.editor.internal.problems;

import java.nio.file.Path;
import java.util.function.Consumer;
import org.eclipse.core.filebuffers.FileBuffers;
import org.eclipse.core.filebuffers.IFileBuffer;
import org.eclipse.core.filebuffers.IFileBufferListener;
import org.eclipse.core.filebuffers.ITextFileBuffer;
import org.eclipse.core.resources.IResourceChangeEvent;
import org.eclipse.core.resources.IResourceDelta;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.IPath;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocumentListener;
import org.tagmata.dsl.load.ScriptFile;
import org.tagmata.ui.editor.documents.WorkbenchScripts;

/** Reports the path of each script that is edited, saved, opened, closed, added or removed. */
final class ScriptChangeListener implements IFileBufferListener {
  private final Consumer<Path> listener;
  private final IDocumentListener documentListener =
      new IDocumentListener() {
        @Override
        public void documentAboutToBeChanged(DocumentEvent event) {}

        @Override
        public void documentChanged(DocumentEvent event) {
          listener.accept(WorkbenchScripts.path(event.getDocument()));
        }
      };

  ScriptChangeListener(Consumer<Path> listener) {
    this.listener = listener;
  }

  void install() {
    FileBuffers.getTextFileBufferManager().addFileBufferListener(this);
    WorkbenchScripts.openBuffers().forEach(this::bufferCreated);
    ResourcesPlugin.getWorkspace()
        .addResourceChangeListener(
            event -> visit(event.getDelta()), IResourceChangeEvent.POST_CHANGE);
  }

  private void visit(IResourceDelta delta) {
    var resource = delta.getResource();
    boolean contentChanged =
        delta.getKind() != IResourceDelta.CHANGED
            || (delta.getFlags() & (IResourceDelta.CONTENT | IResourceDelta.REPLACED)) != 0;
    if (contentChanged && ScriptFile.isScriptName(resource.getName())) {
      WorkbenchScripts.path(resource).ifPresent(listener);
    }
    for (var child : delta.getAffectedChildren()) {
      visit(child);
    }
  }

  @Override
  public void bufferCreated(IFileBuffer buffer) {
    if (WorkbenchScripts.isScript(buffer)) {
      ((ITextFileBuffer) buffer).getDocument().addDocumentListener(documentListener);
      WorkbenchScripts.path(buffer).ifPresent(listener);
    }
  }

  @Override
  public void bufferDisposed(IFileBuffer buffer) {
    if (WorkbenchScripts.isScript(buffer)) {
      WorkbenchScripts.path(buffer).ifPresent(listener);
    }
  }

  @Override
  public void bufferContentAboutToBeReplaced(IFileBuffer buffer) {}

  @Override
  public void bufferContentReplaced(IFileBuffer buffer) {}

  @Override
  public void stateChanging(IFileBuffer buffer) {}

  @Override
  public void dirtyStateChanged(IFileBuffer buffer, boolean dirty) {}

  @Override
  public void stateValidationChanged(IFileBuffer buffer, boolean validated) {}

  @Override
  public void underlyingFileMoved(IFileBuffer buffer, IPath path) {}

  @Override
  public void underlyingFileDeleted(IFileBuffer buffer) {}

  @Override
  public void stateChangeFailed(IFileBuffer buffer) {}
}
