package org.tagmata.ui.editor.internal.script;

import java.util.stream.Collectors;
import org.eclipse.jface.text.ITextViewer;
import org.eclipse.jface.text.contentassist.ICompletionProposal;
import org.eclipse.jface.text.contentassist.IContentAssistProcessor;
import org.eclipse.jface.text.contentassist.IContextInformation;
import org.eclipse.jface.text.contentassist.IContextInformationValidator;
import org.jspecify.annotations.Nullable;
import org.tagmata.dsl.internal.ide.Completions;
import org.tagmata.dsl.internal.ide.Proposal;
import org.tagmata.ui.editor.internal.problems.Buffers;

/**
 * Gives the Generic Editor the proposals of {@link CompletionEngine}. The editor calls it off the UI thread.
 */
public final class Assist implements IContentAssistProcessor {
  @Override
  public ICompletionProposal[] computeCompletionProposals(ITextViewer viewer, int offset) {
    var document = viewer.getDocument();
    String text = document.get();
    var proposals =
        Completions.at(
            Buffers.scripts(), Buffers.path(document), text, Math.min(offset, text.length()));
    var offered = proposals.stream().map(Proposal::text).collect(Collectors.toSet());
    return proposals.stream()
        .map(each -> new AssistProposal(each, text.length(), offered))
        .toArray(ICompletionProposal[]::new);
  }

  @Override
  public char[] getCompletionProposalAutoActivationCharacters() {
    return new char[] {'.'};
  }

  @Override
  public IContextInformation[] computeContextInformation(ITextViewer viewer, int offset) {
    return new IContextInformation[0];
  }

  @Override
  public char[] getContextInformationAutoActivationCharacters() {
    return new char[0];
  }

  @Override
  public @Nullable String getErrorMessage() {
    return null;
  }

  @Override
  public @Nullable IContextInformationValidator getContextInformationValidator() {
    return null;
  }
}
