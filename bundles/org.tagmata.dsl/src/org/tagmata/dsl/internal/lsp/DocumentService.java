package org.tagmata.dsl.internal.lsp;

import static java.util.concurrent.CompletableFuture.completedFuture;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.eclipse.lsp4j.CodeAction;
import org.eclipse.lsp4j.CodeActionKind;
import org.eclipse.lsp4j.CodeActionParams;
import org.eclipse.lsp4j.Command;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionList;
import org.eclipse.lsp4j.CompletionParams;
import org.eclipse.lsp4j.DefinitionParams;
import org.eclipse.lsp4j.DidChangeTextDocumentParams;
import org.eclipse.lsp4j.DidCloseTextDocumentParams;
import org.eclipse.lsp4j.DidOpenTextDocumentParams;
import org.eclipse.lsp4j.DidSaveTextDocumentParams;
import org.eclipse.lsp4j.DocumentFormattingParams;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.DocumentSymbolParams;
import org.eclipse.lsp4j.FoldingRange;
import org.eclipse.lsp4j.FoldingRangeRequestParams;
import org.eclipse.lsp4j.Hover;
import org.eclipse.lsp4j.HoverParams;
import org.eclipse.lsp4j.Location;
import org.eclipse.lsp4j.LocationLink;
import org.eclipse.lsp4j.PrepareRenameDefaultBehavior;
import org.eclipse.lsp4j.PrepareRenameParams;
import org.eclipse.lsp4j.PrepareRenameResult;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.RenameParams;
import org.eclipse.lsp4j.SemanticTokens;
import org.eclipse.lsp4j.SemanticTokensParams;
import org.eclipse.lsp4j.SymbolInformation;
import org.eclipse.lsp4j.TextDocumentPositionParams;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.WorkspaceEdit;
import org.eclipse.lsp4j.jsonrpc.ResponseErrorException;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.eclipse.lsp4j.jsonrpc.messages.Either3;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseError;
import org.eclipse.lsp4j.jsonrpc.messages.ResponseErrorCode;
import org.eclipse.lsp4j.services.TextDocumentService;
import org.tagmata.dsl.internal.ide.Completions;
import org.tagmata.dsl.internal.ide.Edit;
import org.tagmata.dsl.internal.ide.Lines;
import org.tagmata.dsl.internal.ide.OutlineItem;
import org.tagmata.dsl.internal.ide.Renaming;
import org.tagmata.dsl.internal.syntax.Syntax;

/**
 * Answers the protocol's {@code textDocument} requests by calling the editor services. Each request is answered before the next is read.
 */
final class DocumentService implements TextDocumentService {
  private final OpenScripts open;
  private final Client client;

  DocumentService(OpenScripts open, Client client) {
    this.open = open;
    this.client = client;
  }

  @Override
  public void didOpen(DidOpenTextDocumentParams params) {
    open.put(params.getTextDocument().getUri(), params.getTextDocument().getText());
  }

  @Override
  public void didChange(DidChangeTextDocumentParams params) {
    params
        .getContentChanges()
        .forEach(each -> open.put(params.getTextDocument().getUri(), each.getText()));
  }

  @Override
  public void didClose(DidCloseTextDocumentParams params) {
    open.close(params.getTextDocument().getUri());
  }

  @Override
  public void didSave(DidSaveTextDocumentParams params) {
    open.checkSoon();
  }

  @Override
  public CompletableFuture<Either<List<CompletionItem>, CompletionList>> completion(
      CompletionParams params) {
    String uri = params.getTextDocument().getUri();
    var protocol = open.protocol(uri);
    int caret = protocol.offset(params.getPosition());
    var items = new ArrayList<CompletionItem>();
    for (var each :
        Completions.at(open.scripts(), OpenScripts.path(uri), protocol.tokens().text(), caret)) {
      items.add(protocol.item(each, items.size(), client.takesSnippets()));
    }
    return completedFuture(Either.forRight(new CompletionList(true, items)));
  }

  @Override
  public CompletableFuture<Hover> hover(HoverParams params) {
    String uri = params.getTextDocument().getUri();
    var help = open.analysis(uri).help(open.protocol(uri).offset(params.getPosition()));
    return completedFuture(help.map(Protocol::markdown).map(Hover::new).orElse(null));
  }

  @Override
  public CompletableFuture<Either<List<? extends Location>, List<? extends LocationLink>>>
      definition(DefinitionParams params) {
    String uri = params.getTextDocument().getUri();
    var locations = new ArrayList<Location>();
    for (var place :
        open.analysis(uri).definitions(open.protocol(uri).offset(params.getPosition()))) {
      String target = open.uri(place.file());
      locations.add(new Location(target, open.protocol(target).range(place.span())));
    }
    return completedFuture(Either.forLeft(locations));
  }

  @Override
  public CompletableFuture<List<Either<SymbolInformation, DocumentSymbol>>> documentSymbol(
      DocumentSymbolParams params) {
    var protocol = open.protocol(params.getTextDocument().getUri());
    var symbols = new ArrayList<Either<SymbolInformation, DocumentSymbol>>();
    OutlineItem.of(protocol.tokens())
        .forEach(item -> symbols.add(Either.forRight(protocol.symbol(item))));
    return completedFuture(symbols);
  }

  @Override
  public CompletableFuture<List<? extends TextEdit>> formatting(DocumentFormattingParams params) {
    var protocol = open.protocol(params.getTextDocument().getUri());
    return completedFuture(protocol.edits(Edit.formatting(Syntax.parse(protocol.tokens().text()))));
  }

  @Override
  public CompletableFuture<List<FoldingRange>> foldingRange(FoldingRangeRequestParams params) {
    var folds = Lines.folds(open.protocol(params.getTextDocument().getUri()).tokens());
    return completedFuture(
        folds.stream().map(each -> new FoldingRange(each.first() - 1, each.last() - 1)).toList());
  }

  @Override
  public CompletableFuture<SemanticTokens> semanticTokensFull(SemanticTokensParams params) {
    return completedFuture(
        new SemanticTokens(open.protocol(params.getTextDocument().getUri()).semanticTokens()));
  }

  @Override
  public CompletableFuture<List<Either<Command, CodeAction>>> codeAction(CodeActionParams params) {
    String uri = params.getTextDocument().getUri();
    var protocol = open.protocol(uri);
    int start = protocol.offset(params.getRange().getStart());
    int end = protocol.offset(params.getRange().getEnd());
    var actions = new ArrayList<Either<Command, CodeAction>>();
    for (var fix : open.analysis(uri).fixes()) {
      var span = fix.edit().span();
      if (span.offset() <= end && start <= span.end()) {
        var action = new CodeAction(fix.label());
        action.setKind(CodeActionKind.QuickFix);
        action.setEdit(new WorkspaceEdit(Map.of(uri, protocol.edits(List.of(fix.edit())))));
        actions.add(Either.forRight(action));
      }
    }
    return completedFuture(actions);
  }

  @Override
  public CompletableFuture<Either3<Range, PrepareRenameResult, PrepareRenameDefaultBehavior>>
      prepareRename(PrepareRenameParams params) {
    try {
      var word = renaming(params).word();
      return completedFuture(
          Either3.forFirst(open.protocol(params.getTextDocument().getUri()).range(word)));
    } catch (Renaming.Refused e) {
      return refuse(e);
    }
  }

  @Override
  public CompletableFuture<WorkspaceEdit> rename(RenameParams params) {
    var changes = new LinkedHashMap<String, List<TextEdit>>();
    try {
      renaming(params)
          .to(params.getNewName())
          .forEach(
              (file, edits) ->
                  changes.put(open.uri(file), open.protocol(open.uri(file)).edits(edits)));
      return completedFuture(new WorkspaceEdit(changes));
    } catch (Renaming.Refused e) {
      return refuse(e);
    }
  }

  private Renaming renaming(TextDocumentPositionParams params) throws Renaming.Refused {
    String uri = params.getTextDocument().getUri();
    int caret = open.protocol(uri).offset(params.getPosition());
    return new Renaming(open.scripts(), OpenScripts.path(uri), caret, client.experiments());
  }

  private static <T> CompletableFuture<T> refuse(Renaming.Refused cause) {
    var error =
        new ResponseError(
            ResponseErrorCode.RequestFailed, String.valueOf(cause.getMessage()), null);
    return CompletableFuture.failedFuture(new ResponseErrorException(error));
  }
}
