package org.tagmata.ui.editor.internal.script;

import org.eclipse.jface.text.DefaultInformationControl;
import org.eclipse.jface.text.IInformationControlCreator;
import org.eclipse.jface.text.TextPresentation;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.widgets.Display;
import org.tagmata.dsl.internal.ide.Help;

/** Lays help out for a pop-up: wrapped, with the title and the names of entries in bold. */
final class HelpPresenter implements DefaultInformationControl.IInformationPresenter {
  static final IInformationControlCreator CREATOR =
      shell -> new DefaultInformationControl(shell, new HelpPresenter());

  private static final char BOLD = '\1';

  /** Text for this presenter, in which a mark turns bold on and off. */
  static String text(Help help) {
    var text = new StringBuilder().append(BOLD).append(help.title()).append(BOLD);
    if (!help.description().isEmpty()) {
      text.append('\n').append(help.description());
    }
    text.append(help.entries().isEmpty() ? "" : "\n");
    help.entries()
        .forEach(each -> text.append("\n" + BOLD + each.name() + BOLD + "  " + each.description()));
    return text.toString();
  }

  @Override
  public String updatePresentation(
      Display display, String marked, TextPresentation presentation, int width, int height) {
    var text = new StringBuilder();
    boolean bold = false;
    for (var part : marked.split(String.valueOf(BOLD), -1)) {
      if (bold) {
        presentation.addStyleRange(
            new StyleRange(text.length(), part.length(), null, null, SWT.BOLD));
      }
      text.append(part);
      bold = !bold;
    }
    return text.toString();
  }
}
