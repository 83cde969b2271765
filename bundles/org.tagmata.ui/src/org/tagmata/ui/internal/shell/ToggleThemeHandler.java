package org.tagmata.ui.internal.shell;

import org.eclipse.core.commands.AbstractHandler;
import org.eclipse.core.commands.ExecutionEvent;
import org.eclipse.e4.ui.css.swt.theme.IThemeEngine;
import org.eclipse.ui.PlatformUI;
import org.jspecify.annotations.Nullable;

/** Handles the command that switches between the light and the dark theme. */
public final class ToggleThemeHandler extends AbstractHandler {
  private static final String LIGHT = "org.eclipse.e4.ui.css.theme.e4_default";
  private static final String DARK = "org.eclipse.e4.ui.css.theme.e4_dark";

  @Override
  public @Nullable Object execute(ExecutionEvent event) {
    var themes = PlatformUI.getWorkbench().getService(IThemeEngine.class);
    var active = themes.getActiveTheme();
    themes.setTheme(active != null && active.getId().startsWith(DARK) ? LIGHT : DARK, true);
    return null;
  }
}
