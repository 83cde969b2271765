package org.tagmata.dsl.lsp;

import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import org.eclipse.lsp4j.CompletionOptions;
import org.eclipse.lsp4j.DidChangeConfigurationParams;
import org.eclipse.lsp4j.DidChangeWatchedFilesParams;
import org.eclipse.lsp4j.InitializeParams;
import org.eclipse.lsp4j.InitializeResult;
import org.eclipse.lsp4j.RenameOptions;
import org.eclipse.lsp4j.SemanticTokensLegend;
import org.eclipse.lsp4j.SemanticTokensWithRegistrationOptions;
import org.eclipse.lsp4j.ServerCapabilities;
import org.eclipse.lsp4j.ServerInfo;
import org.eclipse.lsp4j.SetTraceParams;
import org.eclipse.lsp4j.TextDocumentSyncKind;
import org.eclipse.lsp4j.launch.LSPLauncher;
import org.eclipse.lsp4j.services.LanguageServer;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.eclipse.lsp4j.services.WorkspaceService;
import org.tagmata.dsl.load.ScriptLoader;

/**
 * The language server for scripts. It handles the protocol's life cycle and announces the
 * capabilities; {@link ScriptDocumentService} answers the requests about documents.
 */
final class ScriptLanguageServer implements LanguageServer {
  private final OpenDocuments openDocuments;
  private final ConnectedEditor client = new ConnectedEditor();
  private final ScriptDocumentService documentService;
  private final CompletableFuture<Boolean> exitedCleanly = new CompletableFuture<>();
  private boolean shutDown;

  ScriptLanguageServer(ScriptLoader loader) {
    openDocuments = new OpenDocuments(loader);
    documentService = new ScriptDocumentService(openDocuments, client);
  }

  /**
   * Serves until the input ends or the client sends {@code exit}, and returns whether the end was
   * orderly.
   */
  boolean serve(InputStream in, OutputStream out) {
    var threads =
        Executors.newCachedThreadPool(
            work -> {
              // The threads are daemons, because a read from standard input cannot be interrupted.
              var thread = new Thread(work, "Language server");
              thread.setDaemon(true);
              return thread;
            });
    var launcher = LSPLauncher.createServerLauncher(this, in, out, threads, each -> each);
    openDocuments.connect(launcher.getRemoteProxy());
    var listening = launcher.startListening();
    threads.execute(
        () -> {
          try {
            listening.get();
            exitedCleanly.complete(true);
          } catch (InterruptedException | ExecutionException e) {
            exitedCleanly.complete(false);
          }
        });
    boolean clean = exitedCleanly.join();
    openDocuments.stop();
    threads.shutdown();
    return clean;
  }

  @Override
  public CompletableFuture<InitializeResult> initialize(InitializeParams params) {
    client.initialize(params);
    var capabilities = new ServerCapabilities();
    capabilities.setTextDocumentSync(TextDocumentSyncKind.Full);
    capabilities.setCompletionProvider(new CompletionOptions(false, List.of(".", "(")));
    capabilities.setHoverProvider(true);
    capabilities.setDefinitionProvider(true);
    capabilities.setDocumentSymbolProvider(true);
    capabilities.setDocumentFormattingProvider(true);
    capabilities.setFoldingRangeProvider(true);
    capabilities.setCodeActionProvider(true);
    capabilities.setRenameProvider(new RenameOptions(true));
    var legend = new SemanticTokensLegend(LspConverter.TOKEN_TYPES, List.of());
    capabilities.setSemanticTokensProvider(new SemanticTokensWithRegistrationOptions(legend, true));
    return CompletableFuture.completedFuture(
        new InitializeResult(capabilities, new ServerInfo("Tagmata")));
  }

  @Override
  public CompletableFuture<Object> shutdown() {
    shutDown = true;
    return CompletableFuture.completedFuture(null);
  }

  @Override
  public void exit() {
    exitedCleanly.complete(shutDown);
  }

  @Override
  public void setTrace(SetTraceParams params) {}

  @Override
  public TextDocumentService getTextDocumentService() {
    return documentService;
  }

  @Override
  public WorkspaceService getWorkspaceService() {
    return new WorkspaceService() {
      @Override
      public void didChangeConfiguration(DidChangeConfigurationParams params) {}

      @Override
      public void didChangeWatchedFiles(DidChangeWatchedFilesParams params) {
        openDocuments.scheduleCheck();
      }
    };
  }
}
