package org.tagmata.dsl.internal.lsp;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import org.eclipse.lsp4j.CompletionItem;
import org.eclipse.lsp4j.CompletionItemKind;
import org.eclipse.lsp4j.DiagnosticSeverity;
import org.eclipse.lsp4j.DocumentSymbol;
import org.eclipse.lsp4j.InsertTextFormat;
import org.eclipse.lsp4j.MarkupContent;
import org.eclipse.lsp4j.MarkupKind;
import org.eclipse.lsp4j.Position;
import org.eclipse.lsp4j.Range;
import org.eclipse.lsp4j.SymbolKind;
import org.eclipse.lsp4j.TextEdit;
import org.eclipse.lsp4j.jsonrpc.messages.Either;
import org.tagmata.dsl.internal.ide.Edit;
import org.tagmata.dsl.internal.ide.Help;
import org.tagmata.dsl.internal.ide.Highlight;
import org.tagmata.dsl.internal.ide.OutlineItem;
import org.tagmata.dsl.internal.ide.Proposal;
import org.tagmata.dsl.internal.read.Diagnostic;
import org.tagmata.dsl.internal.syntax.Span;
import org.tagmata.dsl.internal.syntax.Tokens;

/**
 * Converts the results of the editor services to the types of the Language Server Protocol, and offsets to its positions and back.
 * @param tokens the tokens of the text that the offsets and positions refer to
 */
record Protocol(Tokens tokens) {
  /**
   * The protocol's semantic token type for each highlight style, in the order of the styles.
   */
  static final List<String> TOKEN_TYPES =
      List.of("keyword", "function", "parameter", "type", "number", "string", "comment");

  /**
   * Returns the offset of a position. A position past the end of its line stands for that end.
   */
  int offset(Position position) {
    int line = Math.max(0, position.getLine()) + 1;
    return Math.min(tokens.lineStart(line) + Math.max(0, position.getCharacter()), lineEnd(line));
  }

  Range range(Span span) {
    return new Range(position(span.offset()), position(span.end()));
  }

  List<TextEdit> edits(List<Edit> edits) {
    return edits.stream().map(edit -> new TextEdit(range(edit.span()), edit.text())).toList();
  }

  org.eclipse.lsp4j.Diagnostic diagnostic(Diagnostic each) {
    var severity = each.error() ? DiagnosticSeverity.Error : DiagnosticSeverity.Warning;
    return new org.eclipse.lsp4j.Diagnostic(
        range(each.span()), each.message(), severity, "tagmata");
  }

  CompletionItem item(Proposal proposal, int rank, boolean snippets) {
    var item = new CompletionItem(proposal.label());
    item.setKind(
        switch (proposal.kind()) {
          case CHOICE -> CompletionItemKind.EnumMember;
          case PARAMETER -> CompletionItemKind.Property;
          case NAME -> CompletionItemKind.Variable;
          case KEYWORD -> CompletionItemKind.Keyword;
          case WORD -> CompletionItemKind.Function;
        });
    item.setSortText(String.format(Locale.ROOT, "%05d", rank));
    String text = proposal.text();
    if (snippets && proposal.caret() < text.length()) {
      item.setInsertTextFormat(InsertTextFormat.Snippet);
      text = text.substring(0, proposal.caret()) + "$0" + text.substring(proposal.caret());
    }
    item.setTextEdit(Either.forLeft(new TextEdit(range(proposal.span()), text)));
    if (!proposal.help().equals(Help.NONE)) {
      item.setDocumentation(markdown(proposal.help()));
    }
    return item;
  }

  static MarkupContent markdown(Help help) {
    var text =
        new StringBuilder(
            "```tagmata\n" + help.title() + "\n```\n" + escape(help.description()) + "\n");
    help.entries()
        .forEach(each -> text.append("\n- `" + each.name() + "`: " + escape(each.description())));
    return new MarkupContent(MarkupKind.MARKDOWN, text.toString());
  }

  DocumentSymbol symbol(OutlineItem item) {
    var kind =
        switch (item.kind()) {
          case "creature", "experiment" -> SymbolKind.Class;
          case "segment" -> SymbolKind.Struct;
          case "brain", "stage" -> SymbolKind.Namespace;
          case "param" -> SymbolKind.Constant;
          case "neuron", "output" -> SymbolKind.Function;
          case "joint" -> SymbolKind.Field;
          default -> SymbolKind.Property;
        };
    var children = item.children().stream().map(this::symbol).toList();
    return new DocumentSymbol(
        item.name(), kind, range(item.span()), range(item.nameSpan()), item.detail(), children);
  }

  /**
   * Returns the highlights in the protocol's encoding: five integers for each line of each highlight, with its position relative to the one before.
   */
  List<Integer> semanticTokens() {
    var data = new ArrayList<Integer>();
    var last = new Position(0, 0);
    for (var highlight : Highlight.of(tokens)) {
      var span = highlight.span();
      for (int line = tokens.line(span.offset()); line <= tokens.line(span.end()); line++) {
        int start = Math.max(span.offset(), tokens.lineStart(line));
        int length = Math.min(span.end(), lineEnd(line)) - start;
        if (length > 0) {
          var at = position(start);
          int down = at.getLine() - last.getLine();
          int across = at.getCharacter() - (down == 0 ? last.getCharacter() : 0);
          data.addAll(List.of(down, across, length, highlight.style().ordinal(), 0));
          last = at;
        }
      }
    }
    return data;
  }

  private static String escape(String text) {
    return text.replaceAll("[\\\\`*_<\\[]", "\\\\$0");
  }

  private Position position(int offset) {
    int line = tokens.line(offset);
    return new Position(line - 1, offset - tokens.lineStart(line));
  }

  private int lineEnd(int line) {
    int end = tokens.lineStart(line + 1);
    while (end > tokens.lineStart(line) && "\r\n".indexOf(tokens.text().charAt(end - 1)) >= 0) {
      end--;
    }
    return end;
  }
}
