package org.tagmata.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import org.eclipse.core.runtime.ILogListener;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.Platform;
import org.junit.jupiter.api.extension.AfterEachCallback;
import org.junit.jupiter.api.extension.BeforeEachCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/**
 * A JUnit extension that fails a test during which an error is logged. The workbench catches and
 * logs what listeners throw, so the test would otherwise pass.
 */
final class FailOnLoggedError implements BeforeEachCallback, AfterEachCallback {
  private final List<IStatus> errors = new CopyOnWriteArrayList<>();
  private final ILogListener listener =
      (status, plugin) -> {
        if (status.matches(IStatus.ERROR)) {
          errors.add(status);
        }
      };

  @Override
  public void beforeEach(ExtensionContext context) {
    errors.clear();
    Platform.addLogListener(listener);
  }

  @Override
  public void afterEach(ExtensionContext context) {
    Platform.removeLogListener(listener);
    assertEquals(List.of(), errors);
  }
}
