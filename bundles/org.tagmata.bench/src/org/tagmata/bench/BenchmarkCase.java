package org.tagmata.bench;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * One benchmark that {@code tagmata bench} can run.
 *
 * @param name a path such as {@code lanes/chains/speed}, whose leading parts name groups of
 *     benchmarks
 * @param description one line on what is measured
 */
public record BenchmarkCase(String name, String description, Body body) {
  /** The code that takes a benchmark's measurements. */
  public interface Body {
    List<BenchmarkMetric> run(BenchmarkSession bench) throws IOException;
  }

  /** Returns every benchmark, in the order in which the manual describes them. */
  public static List<BenchmarkCase> all() {
    var cases = new ArrayList<BenchmarkCase>();
    for (var scene : BenchmarkScene.values()) {
      cases.add(
          new BenchmarkCase(
              "evolve/" + scene.label(),
              "A whole evolve against a bare loop over " + scene.library(),
              bench -> OverheadBenchmark.evolveAgainstBaseline(bench, scene)));
    }
    cases.add(
        new BenchmarkCase(
            "overhead",
            "Varying, growing and recording, with no trial",
            OverheadBenchmark::withoutTrials));
    cases.add(
        new BenchmarkCase("allocation", "Bytes allocated in a step", AllocationBenchmark::measure));
    cases.add(
        new BenchmarkCase(
            "threads/even", "Two threads against one", ThreadScalingBenchmark::evenTrials));
    cases.add(
        new BenchmarkCase(
            "threads/uneven",
            "Two threads against one, with trials of 1 to 30 s",
            ThreadScalingBenchmark::unevenTrials));
    cases.add(
        new BenchmarkCase(
            "long-run", "Memory, disk and pace of a long run", ProcessBenchmark::longRun));
    cases.add(
        new BenchmarkCase(
            "start-up",
            "check against --version, each in a new process",
            ProcessBenchmark::startUp));
    for (var scene : BenchmarkScene.values()) {
      var lanes = new LanesComparisonBenchmark(scene);
      var group = "lanes/" + scene.label();
      cases.add(
          new BenchmarkCase(
              group + "/speed", "A whole evolve against " + scene.library(), lanes::speed));
      cases.add(
          new BenchmarkCase(group + "/threads", "Two threads against one", lanes::threadScaling));
      cases.add(
          new BenchmarkCase(
              group + "/ranks",
              "Whether both engines rank random creatures alike",
              lanes::rankAgreement));
      cases.add(
          new BenchmarkCase(
              group + "/champions",
              "The share of their score that champions keep on " + scene.library(),
              lanes::championTransfer));
    }
    cases.add(
        new BenchmarkCase(
            "lanes/worlds", "Other worlds against flat ground", LanesCostBenchmark::worlds));
    cases.add(
        new BenchmarkCase(
            "lanes/axes", "A large body against a small one", LanesCostBenchmark::axes));
    cases.add(
        new BenchmarkCase(
            "lanes/measures",
            "Measures in a script against a built-in one",
            LanesCostBenchmark::measures));
    cases.add(
        new BenchmarkCase(
            "lanes/cores", "How many cores a run can keep busy", LanesCostBenchmark::cores));
    for (var study : ScoreReliabilityBenchmark.ALL) {
      var name = "scores/" + study.label() + "/true";
      cases.add(
          new BenchmarkCase(
              name, "Whether the reference engine confirms the printed scores", study::measure));
    }
    cases.add(
        new BenchmarkCase(
            "cluster",
            "The cost to a run of sending trials to a worker",
            ClusterOverheadBenchmark::measure));
    return List.copyOf(cases);
  }

  /** Returns whether a prefix names this benchmark or a group that contains it. */
  public boolean matches(String prefix) {
    return (name + "/").startsWith(prefix.endsWith("/") ? prefix : prefix + "/");
  }
}
