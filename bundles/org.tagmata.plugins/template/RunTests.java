import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Set;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;

/** Runs the tests in a folder of classes. It is compiled with them, and ends with 1 if one fails. */
public final class RunTests {
  private static final int FRAMES = 10;

  public static void main(String[] arguments) {
    var tests = DiscoverySelectors.selectClasspathRoots(Set.of(Path.of(arguments[0])));
    var listener = new SummaryGeneratingListener();
    LauncherFactory.create()
        .execute(LauncherDiscoveryRequestBuilder.request().selectors(tests).build(), listener);
    var summary = listener.getSummary();
    summary.printFailuresTo(new PrintWriter(System.out, true), FRAMES);
    long failed = summary.getTotalFailureCount();
    System.out.println("Tests: " + summary.getTestsSucceededCount() + " passed, " + failed + " failed");
    System.exit(failed == 0 ? 0 : 1);
  }
}
