import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Set;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;

/**
 * Runs the JUnit tests in a folder of classes, and exits with status 1 if any fails. A plug-in's
 * build compiles it together with the plug-in's tests.
 */
public final class RunTests {
  private static final int MAX_STACK_FRAMES = 10;

  public static void main(String[] arguments) {
    var tests = DiscoverySelectors.selectClasspathRoots(Set.of(Path.of(arguments[0])));
    var listener = new SummaryGeneratingListener();
    LauncherFactory.create()
        .execute(LauncherDiscoveryRequestBuilder.request().selectors(tests).build(), listener);
    var summary = listener.getSummary();
    summary.printFailuresTo(new PrintWriter(System.out, true), MAX_STACK_FRAMES);
    long failed = summary.getTotalFailureCount();
    System.out.println("Tests: " + summary.getTestsSucceededCount() + " passed, " + failed + " failed");
    System.exit(failed == 0 ? 0 : 1);
  }
}
