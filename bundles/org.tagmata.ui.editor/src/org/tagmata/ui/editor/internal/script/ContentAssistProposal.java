package org.tagmata.ui.editor.internal.script;

import java.util.Set;
import org.eclipse.core.runtime.ILog;
import org.eclipse.jface.text.BadLocationException;
import org.eclipse.jface.text.DocumentEvent;
import org.eclipse.jface.text.IDocument;
import org.eclipse.jface.text.IInformationControlCreator;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.contentassist.ICompletionProposal;
import org.eclipse.jface.text.contentassist.ICompletionProposalExtension2;
import org.eclipse.jface.text.contentassist.ICompletionProposalExtension3;
import org.eclipse.jface.text.contentassist.IContextInformation;
import org.eclipse.swt.graphics.Image;
import org.eclipse.swt.graphics.Point;
import org.jspecify.annotations.Nullable;
import org.tagmata.dsl.ide.HelpText;
import org.tagmata.dsl.ide.ScriptProposal;

/**
 * Adapts a {@link ScriptProposal} to the editor's completion list. It stays in the list while the
 * typed text still matches it.
 */
final class ContentAssistProposal
    implements ICompletionProposal, ICompletionProposalExtension2, ICompletionProposalExtension3 {
  private final ScriptProposal proposal;

  /** The length of the text after the replaced word, which further typing does not change. */
  private final int trailingLength;

  /** The texts of all proposals in the list. */
  private final Set<String> proposedTexts;

  ContentAssistProposal(ScriptProposal proposal, int documentLength, Set<String> proposedTexts) {
    this.proposedTexts = proposedTexts;
    this.proposal = proposal;
    this.trailingLength = documentLength - proposal.span().end();
  }

  @Override
  public void apply(IDocument document) {
    int start = proposal.span().offset();
    try {
      document.replace(
          start, Math.max(0, document.getLength() - trailingLength - start), proposal.text());
    } catch (BadLocationException e) {
      ILog.get().error("The text changed under a proposal", e);
    }
  }

  @Override
  public void apply(ITextViewer viewer, char trigger, int modifiers, int offset) {
    apply(viewer.getDocument());
  }

  @Override
  public boolean validate(IDocument document, int offset, DocumentEvent event) {
    int start = proposal.span().offset();
    try {
      if (offset < start) {
        return false;
      }
      // The list closes when a proposal has been typed in full, so that Enter starts a new line.
      var typed = document.get(start, offset - start);
      return proposal.matches(typed) && !proposedTexts.contains(typed);
    } catch (BadLocationException e) {
      return false;
    }
  }

  @Override
  public Point getSelection(IDocument document) {
    return new Point(proposal.span().offset() + proposal.caret(), 0);
  }

  @Override
  public String getDisplayString() {
    return proposal.label();
  }

  @Override
  public @Nullable String getAdditionalProposalInfo() {
    return proposal.help().equals(HelpText.NONE) ? null : HelpPopup.markUp(proposal.help());
  }

  @Override
  public IInformationControlCreator getInformationControlCreator() {
    return HelpPopup.CREATOR;
  }

  @Override
  public Image getImage() {
    return EditorIcons.of(
        switch (proposal.kind()) {
          case CHOICE, KEYWORD -> "clause";
          case PARAMETER -> "param";
          case NAME -> "neuron";
          case WORD -> "word";
        });
  }

  @Override
  public CharSequence getPrefixCompletionText(IDocument document, int offset) {
    return proposal.text();
  }

  @Override
  public int getPrefixCompletionStart(IDocument document, int offset) {
    return proposal.span().offset();
  }

  @Override
  public @Nullable IContextInformation getContextInformation() {
    return null;
  }

  @Override
  public void selected(ITextViewer viewer, boolean toggled) {}

  @Override
  public void unselected(ITextViewer viewer) {}
}
