package org.tagmata.ui.internal.shell;

import org.eclipse.ui.views.markers.MarkerSupportView;

/** The problems as a plain list. The platform's own view hides them in groups that start folded. */
public final class ProblemsView extends MarkerSupportView {
  public static final String ID = "org.tagmata.ui.problems";

  /** Takes its columns from the generator of the same id. */
  public ProblemsView() {
    super(ID);
  }
}
