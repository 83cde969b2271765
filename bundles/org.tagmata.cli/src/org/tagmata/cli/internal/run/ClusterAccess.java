package org.tagmata.cli.internal.run;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;
import org.tagmata.cli.internal.call.CommandCall;
import org.tagmata.cli.internal.call.CommandFailure;
import org.tagmata.cluster.ClusterEvaluator;
import org.tagmata.cluster.net.ClusterKeys;
import org.tagmata.cluster.net.WorkerAddress;
import org.tagmata.cluster.node.WorkerNode;
import org.tagmata.loader.PluginWatchdog;
import org.tagmata.runs.driver.ThreadedEvaluator;

/**
 * All calls from the command line into the cluster bundle. They are kept in this class so that
 * commands without a cluster never load that bundle.
 */
final class ClusterAccess {
  private static final int GRACE_SECONDS = 5;

  private ClusterAccess() {}

  /**
   * Returns a factory of evaluators that use the workers at some addresses. The addresses and keys
   * are checked now, and the connection is made later.
   */
  static EvaluatorFactory evaluatorFactory(String addresses, @Nullable Path keys, int threads)
      throws IOException {
    var workers = parseAddresses("--cluster", addresses);
    var tls = ClusterKeys.sslContextFor(workers, keys, ClusterKeys.defaultFile());
    return observer -> new ClusterEvaluator(workers, tls, new ThreadedEvaluator(threads), observer);
  }

  /** Creates a file of TLS keys, at the given path or the default one, and returns its path. */
  static Path makeKeys(@Nullable Path given) throws IOException {
    var file = given == null ? ClusterKeys.defaultFile() : given;
    ClusterKeys.create(file);
    return file;
  }

  /**
   * Runs a worker until a signal ends the process. A worker that the cluster has dropped starts
   * again.
   */
  static void serve(
      CommandCall call,
      String listen,
      int dataPort,
      @Nullable String join,
      int threads,
      @Nullable Path keys)
      throws IOException {
    WorkerAddress address;
    try {
      address = WorkerAddress.parse(listen);
    } catch (IllegalArgumentException e) {
      throw CommandFailure.usage("--listen: " + e.getMessage());
    }
    if (dataPort != 0 && !WorkerAddress.isUsablePort(dataPort)) {
      throw CommandFailure.usage("--data-port must be from 1024 to 65535, not " + dataPort);
    }
    var peers = join == null ? List.<WorkerAddress>of() : parseAddresses("--join", join);
    var all = new ArrayList<>(peers);
    all.add(address);
    var tls = ClusterKeys.sslContextFor(all, keys, ClusterKeys.defaultFile());
    var err = call.terminal().err();
    var options = new WorkerNode.Options(address, dataPort, peers, threads, tls);
    WorkerNode latest = null;
    var stop = stopOnSignal(call);
    do {
      if (join != null) {
        err.println("Joining " + join);
      }
      try (var worker =
          latest == null ? WorkerNode.start(options, err::println) : latest.restart()) {
        latest = worker;
        PluginWatchdog.onStall(message -> abandon(call, worker, message));
        err.printf(
            "Listening on %s with %s and TLS%n",
            worker.address(), CommandCall.count(threads, "thread"));
        if (awaitDisconnect(worker, stop)) {
          err.println("The cluster has dropped this worker, so it starts again.");
        }
      }
    } while (stop.getCount() > 0);
    call.result("address", latest.address());
    call.result("trials", latest.finishedTrials());
  }

  private static List<WorkerAddress> parseAddresses(String option, String text) {
    try {
      return WorkerAddress.parseAll(text);
    } catch (IllegalArgumentException e) {
      throw CommandFailure.usage(option + ": " + e.getMessage());
    }
  }

  private static CountDownLatch stopOnSignal(CommandCall call) {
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
   * Waits until the cluster drops the worker, and then returns true, or until a signal arrives, and
   * then returns false.
   */
  private static boolean awaitDisconnect(WorkerNode worker, CountDownLatch stop) {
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
   * Halts the process after a trial has stalled. The runs are told first, or they would send the
   * same trial to one worker after another.
   */
  private static void abandon(CommandCall call, WorkerNode worker, String message) {
    if (worker.reportStall(message)) {
      LockSupport.parkNanos(TimeUnit.SECONDS.toNanos(1));
    }
    call.abandon(message);
  }
}
