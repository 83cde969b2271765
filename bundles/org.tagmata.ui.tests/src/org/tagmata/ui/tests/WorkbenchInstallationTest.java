package org.tagmata.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.eclipse.core.runtime.Platform;
import org.junit.jupiter.api.Test;
import org.osgi.framework.Bundle;

/** Tests that the workbench's bundles resolve and that it can find the command line. */
class WorkbenchInstallationTest {
  @Test
  void everyBundleResolves() {
    Bundle[] bundles = Platform.getBundle("org.eclipse.osgi").getBundleContext().getBundles();
    List<String> unresolved =
        Arrays.stream(bundles)
            .filter(bundle -> bundle.getState() == Bundle.INSTALLED)
            .map(Bundle::getSymbolicName)
            .toList();
    assertEquals(List.of(), unresolved);
  }

  @Test
  void theWorkbenchIsToldWhereTheCommandLineIs() {
    Path launcher = Path.of(System.getProperty("tagmata.launcher"));
    assertTrue(Files.isExecutable(launcher), launcher::toString);
  }
}
