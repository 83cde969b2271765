package gate;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.locks.LockSupport;
import org.tagmata.core.measure.Measure;
import org.tagmata.core.measure.TrialView;

/** The height at the end. It waits while the process's folder has a file named hold. */
public final class Gate implements Measure {
  @Override
  public void observe(TrialView trial) {}

  @Override
  public double value(TrialView trial) {
    for (boolean told = false; Files.exists(Path.of("hold")); told = true) {
      if (!told) {
        System.err.println("A trial is held");
      }
      LockSupport.parkNanos(50_000_000);
    }
    return trial.centre().z();
  }
}
