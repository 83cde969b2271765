package org.tagmata.dsl.lsp;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileVisitResult;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.SimpleFileVisitor;
import java.nio.file.attribute.BasicFileAttributes;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.eclipse.lsp4j.ClientCapabilities;
import org.eclipse.lsp4j.CompletionCapabilities;
import org.eclipse.lsp4j.CompletionItemCapabilities;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.TextDocumentClientCapabilities;
import org.tagmata.dsl.load.ScriptFile;
import org.tagmata.dsl.load.ScriptFileSystem;

/**
 * The editor that is the language server's client, as its {@code initialize} request describes it:
 * its capabilities and its workspace folders.
 */
final class ConnectedEditor {
  private static final int MAX_FOLDER_DEPTH = 8;

  private InitializeParams params = new InitializeParams();

  void initialize(InitializeParams initializeParams) {
    params = initializeParams;
  }

  boolean supportsSnippets() {
    return Optional.ofNullable(params.getCapabilities())
        .map(ClientCapabilities::getTextDocument)
        .map(TextDocumentClientCapabilities::getCompletion)
        .map(CompletionCapabilities::getCompletionItem)
        .map(CompletionItemCapabilities::getSnippetSupport)
        .orElse(false);
  }

  /**
   * Returns the experiment files in the editor's workspace folders, without those in run folders.
   */
  List<Path> experiments() {
    var found = new ArrayList<Path>();
    var visitor =
        new SimpleFileVisitor<Path>() {
          @Override
          public FileVisitResult preVisitDirectory(Path folder, BasicFileAttributes attributes) {
            return ScriptFileSystem.isRunFolder(folder)
                ? FileVisitResult.SKIP_SUBTREE
                : FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFile(Path file, BasicFileAttributes attributes) {
            if (ScriptFile.hasExtension(file, ScriptFile.EXPERIMENT)) {
              found.add(file);
            }
            return FileVisitResult.CONTINUE;
          }

          @Override
          public FileVisitResult visitFileFailed(Path file, IOException e) {
            return FileVisitResult.CONTINUE;
          }
        };
    try {
      for (var folder : workspaceRoots()) {
        Files.walkFileTree(folder, Set.of(), MAX_FOLDER_DEPTH, visitor);
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return found;
  }

  /** Returns the editor's workspace folders or, if it sent none, its root folder. */
  @SuppressWarnings("deprecation") // Many editors still send nothing but the root.
  private List<Path> workspaceRoots() {
    var folders = params.getWorkspaceFolders();
    if (folders != null && !folders.isEmpty()) {
      return folders.stream().map(folder -> OpenDocuments.path(folder.getUri())).toList();
    }
    return Optional.ofNullable(params.getRootUri())
        .map(OpenDocuments::path)
        .or(() -> Optional.ofNullable(params.getRootPath()).map(Path::of))
        .stream()
        .toList();
  }
}
