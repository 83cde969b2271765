package org.tagmata.cli.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.tagmata.cluster.internal.ClusterEvaluator;
import org.tagmata.cluster.internal.net.Address;
import org.tagmata.cluster.internal.net.Keys;
import org.tagmata.cluster.internal.node.Worker;
import org.tagmata.cluster.internal.wire.Workshop;
import org.tagmata.core.internal.catalog.Watchdog;
import org.tagmata.runs.internal.drive.ThreadedEvaluator;

/**
 * All calls from the command line into the cluster bundle. They are kept in this class so that commands without a cluster never load that bundle.
 */
final class Workers {
  private static final int GRACE_SECONDS = 5;

  private Workers() {}

  /**
   * Returns a factory of evaluators that use the workers at some addresses. The addresses and keys are checked now, and the connection is made later.
   */
  static Workforce at(String addresses, @Nullable Path keys, int threads) throws IOException {
    var workers = addresses("--cluster", addresses);
    var tls = Keys.choose(workers, keys, Keys.usualFile());
    return observer -> new ClusterEvaluator(workers, tls, new ThreadedEvaluator(threads), observer);
  }

  /**
   * Creates a file of TLS keys, at the given path or the default one, and returns its path.
   */
  static Path makeKeys(@Nullable Path given) throws IOException {
    var file = given == null ? Keys.usualFile() : given;
    Keys.create(file);
    return file;
  }

  /**
   * Runs a worker until a signal ends the process. A worker that the cluster has dropped starts again.
   */
  static void serve(
      Call call,
      String listen,
      int dataPort,
      @Nullable String join,
      int threads,
      @Nullable Path keys)
      throws IOException {
    Address own;
    try {
      own = Address.parse(listen);
    } catch (IllegalArgumentException e) {
      throw Failure.wrongCall("--listen: " + e.getMessage());
    }
    if (dataPort != 0 && !Address.isUsable(dataPort)) {
      throw Failure.wrongCall("--data-port must be from 1024 to 65535, not " + dataPort);
    }
    var peers = join == null ? List.<Address>of() : addresses("--join", join);
    var all = new ArrayList<>(peers);
    all.add(own);
    var tls = Keys.choose(all, keys, Keys.usualFile());
    var err = call.terminal().err();
    var workshop = new Workshop(err::println);
    var stop = stopOnSignal(call);
    do {
      if (join != null) {
        err.println("Joining " + join);
      }
      var setup = new Worker.Setup(own, dataPort, peers, threads, tls);
      try (var worker = Worker.start(setup, workshop)) {
        own = worker.address();
        Watchdog.onStall(message -> abandon(call, worker, message));
        err.printf("Listening on %s with %s and TLS%n", own, Call.count(threads, "thread"));
        if (isCutOff(worker, stop)) {
          err.println("The other workers have given this one up, so it starts again.");
        }
      }
    } while (stop.getCount() > 0);
    call.result("address", own);
    call.result("trials", workshop.trials());
  }

  private static List<Address> addresses(String option, String text) {
    try {
      return Address.parseAll(text);
    } catch (IllegalArgumentException e) {
      throw Failure.wrongCall(option + ": " + e.getMessage());
    }
  }

  private static CountDownLatch stopOnSignal(Call call) {
    var stop = new CountDownLatch(1);
    Runnable hook =
        () -> {
          stop.countDown();
          call.awaitFinish(GRACE_SECONDS);
        };
    Runtime.getRuntime().addShutdownHook(new Thread(hook, "Tagmata signal"));
    return stop;
  }

  /**
   * Waits until the cluster drops the worker, and then returns true, or until a signal arrives, and then returns false.
   */
  private static boolean isCutOff(Worker worker, CountDownLatch stop) {
    try {
      while (!stop.await(1, TimeUnit.SECONDS)) {
        if (!worker.isRunning()) {
          return true;
        }
      }
    } catch (InterruptedException e) {
      stop.countDown();
    }
    return false;
  }

  /**
   * Halts the process after a trial has stalled. The runs are told first, or they would send the same trial to one worker after another.
   */
  private static void abandon(Call call, Worker worker, String message) {
    if (worker.reportStall(message)) {
      LockSupport.parkNanos(TimeUnit.SECONDS.toNanos(1));
    }
    Tagmata.abandon(call, message);
  }
}
