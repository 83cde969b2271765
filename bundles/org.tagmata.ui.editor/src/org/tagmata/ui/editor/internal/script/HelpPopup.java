package org.tagmata.ui.editor.internal.script;

import java.util.ArrayList;
import org.eclipse.jface.resource.JFaceColors;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.jface.text.AbstractInformationControl;
import org.eclipse.jface.text.IInformationControlCreator;
import org.eclipse.swt.SWT;
import org.eclipse.swt.custom.StyleRange;
import org.eclipse.swt.custom.StyledText;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Shell;
import org.tagmata.dsl.ide.HelpText;

/**
 * The pop-up that shows help for hovers and completion proposals. It wraps the text, and sets the
 * title and the names of parameters in bold.
 */
final class HelpPopup extends AbstractInformationControl {
  static final IInformationControlCreator CREATOR = parent -> new HelpPopup(parent, false);

  private static final String BOLD_MARK = "\1";
  private static final int MAX_WIDTH = 560;
  private static final int MARGIN = 8;

  @SuppressWarnings("NullAway.Init") // The constructor's call of create() sets it.
  private StyledText text;

  private HelpPopup(Shell parent, boolean resizable) {
    super(parent, resizable);
    create();
  }

  /**
   * Returns help as the text that this pop-up takes, in which {@link #BOLD_MARK} turns bold on and
   * off.
   */
  static String markUp(HelpText help) {
    var text = new StringBuilder().append(BOLD_MARK).append(help.title()).append(BOLD_MARK);
    if (!help.description().isEmpty()) {
      text.append('\n').append(help.description());
    }
    text.append(help.items().isEmpty() ? "" : "\n");
    help.items()
        .forEach(
            each ->
                text.append(
                    "\n" + BOLD_MARK + each.name() + BOLD_MARK + "  " + each.description()));
    return text.toString();
  }

  @Override
  protected void createContent(Composite parent) {
    text = new StyledText(parent, SWT.READ_ONLY | SWT.WRAP | SWT.V_SCROLL);
    text.setAlwaysShowScrollBars(false);
    text.setMargins(MARGIN, MARGIN, MARGIN, MARGIN);
    text.setCaret(null);
    text.setLineSpacing(2);
    text.setFont(JFaceResources.getDialogFont());
    text.setForeground(JFaceColors.getInformationViewerForegroundColor(parent.getDisplay()));
    text.setBackground(JFaceColors.getInformationViewerBackgroundColor(parent.getDisplay()));
  }

  @Override
  public void setInformation(String marked) {
    var plain = new StringBuilder();
    var styles = new ArrayList<StyleRange>();
    boolean bold = false;
    for (var part : marked.split(BOLD_MARK, -1)) {
      if (bold) {
        styles.add(new StyleRange(plain.length(), part.length(), null, null, SWT.BOLD));
      }
      plain.append(part);
      bold = !bold;
    }
    text.setText(plain.toString());
    text.setStyleRanges(styles.toArray(StyleRange[]::new));
  }

  @Override
  public boolean hasContents() {
    return text.getCharCount() > 0;
  }

  @Override
  public Point computeSizeHint() {
    text.setWordWrap(false);
    int width = Math.min(MAX_WIDTH, text.computeSize(SWT.DEFAULT, SWT.DEFAULT, true).x);
    text.setWordWrap(true);
    return getShell().computeSize(width + MARGIN, SWT.DEFAULT, true);
  }

  /** Allows a size that has room for a catalog word with a dozen parameters. */
  @Override
  public Point computeSizeConstraints(int widthInCharacters, int heightInCharacters) {
    // The platform stretches a pop-up that the pointer has entered to this size.
    return isResizable() ? new Point(MARGIN, MARGIN) : new Point(MAX_WIDTH + 4 * MARGIN, MAX_WIDTH);
  }

  /**
   * Creates the resizable pop-up that replaces this one when the pointer enters it, to scroll or to
   * copy.
   */
  @Override
  public IInformationControlCreator getInformationPresenterControlCreator() {
    return parent -> new HelpPopup(parent, true);
  }
}
