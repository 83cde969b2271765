package org.tagmata.dsl.internal.lsp;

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
import org.tagmata.dsl.internal.read.Scripts;

/**
 * The language server for scripts. It handles the protocol's life cycle and announces the capabilities; {@link ScriptDocumentService} answers the requests about documents.
 */
final class ScriptServer implements LanguageServer {
  private final OpenScripts open;
  private final Client client = new Client();
  private final DocumentService documents;
  private final CompletableFuture<Boolean> ended = new CompletableFuture<>();
  private boolean shutDown;

  ScriptServer(Scripts scripts) {
    open = new OpenScripts(scripts);
    documents = new DocumentService(open, client);
  }

  /**
   * Serves until the input ends or the client sends {@code exit}, and returns whether the end was orderly.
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
    open.connect(launcher.getRemoteProxy());
    var listening = launcher.startListening();
    threads.execute(
        () -> {
          try {
            listening.get();
            ended.complete(true);
          } catch (InterruptedException | ExecutionException e) {
            ended.complete(false);
          }
        });
    boolean orderly = ended.join();
    open.stop();
    threads.shutdown();
    return orderly;
  }

  @Override
  public CompletableFuture<InitializeResult> initialize(InitializeParams params) {
    client.introduce(params);
    var can = new ServerCapabilities();
    can.setTextDocumentSync(TextDocumentSyncKind.Full);
    can.setCompletionProvider(new CompletionOptions(false, List.of(".", "(")));
    can.setHoverProvider(true);
    can.setDefinitionProvider(true);
    can.setDocumentSymbolProvider(true);
    can.setDocumentFormattingProvider(true);
    can.setFoldingRangeProvider(true);
    can.setCodeActionProvider(true);
    can.setRenameProvider(new RenameOptions(true));
    var legend = new SemanticTokensLegend(Protocol.TOKEN_TYPES, List.of());
    can.setSemanticTokensProvider(new SemanticTokensWithRegistrationOptions(legend, true));
    return CompletableFuture.completedFuture(new InitializeResult(can, new ServerInfo("Tagmata")));
  }

  @Override
  public CompletableFuture<Object> shutdown() {
    shutDown = true;
    return CompletableFuture.completedFuture(null);
  }

  @Override
  public void exit() {
    ended.complete(shutDown);
  }

  @Override
  public void setTrace(SetTraceParams params) {}

  @Override
  public TextDocumentService getTextDocumentService() {
    return documents;
  }

  @Override
  public WorkspaceService getWorkspaceService() {
    return new WorkspaceService() {
      @Override
      public void didChangeConfiguration(DidChangeConfigurationParams params) {}

      @Override
      public void didChangeWatchedFiles(DidChangeWatchedFilesParams params) {
        open.checkSoon();
      }
    };
  }
}
