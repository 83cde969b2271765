package org.tagmata.bench.internal;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;

/**
 * One benchmark that {@code tagmata bench} can run.
 * @param name a path such as {@code lanes/chains/speed}, whose leading parts name groups of benchmarks
 * @param description one line on what is measured
 */
public record Case(String name, String about, Method body) {
  /**
   * The code that takes a benchmark's measurements.
   */
  public interface Method {
    List<Figure> run(Bench bench) throws IOException;
  }

  /**
   * Returns every benchmark, in the order in which the manual describes them.
   */
  public static List<Case> all() {
    var cases = new ArrayList<Case>();
    for (var scene : Scene.values()) {
      cases.add(
          new Case(
              "evolve/" + scene.label(),
              "A whole evolve against a bare loop over " + scene.library(),
              bench -> Waste.evolve(bench, scene)));
    }
    cases.add(
        new Case("overhead", "Varying, growing and recording, with no trial", Waste::overhead));
    cases.add(new Case("allocation", "Bytes allocated in a step", Allocation::measure));
    cases.add(new Case("threads/even", "Two threads against one", Scaling::even));
    cases.add(new Case("threads/uneven", "The same with trials of 1 to 30 s", Scaling::uneven));
    cases.add(new Case("long-run", "Memory, disk and pace of a long run", Processes::longRun));
    cases.add(
        new Case("start-up", "check against --version, each in a new process", Processes::startUp));
    for (var scene : Scene.values()) {
      var lanes = new LanesAgainstLibrary(scene);
      var group = "lanes/" + scene.label();
      cases.add(
          new Case(group + "/speed", "A whole evolve against " + scene.library(), lanes::speed));
      cases.add(new Case(group + "/threads", "Two threads against one", lanes::threads));
      cases.add(
          new Case(
              group + "/ranks", "Whether both engines rank random creatures alike", lanes::ranks));
      cases.add(
          new Case(
              group + "/champions", "What champions keep on " + scene.library(), lanes::champions));
    }
    cases.add(new Case("lanes/worlds", "Other worlds against flat ground", LanesCosts::worlds));
    cases.add(new Case("lanes/axes", "A large body against a small one", LanesCosts::axes));
    cases.add(new Case("lanes/cores", "How many cores a run can keep busy", LanesCosts::cores));
    for (var study : TrueScores.ALL) {
      var name = "scores/" + study.label() + "/true";
      cases.add(new Case(name, "Whether the library bears the printed scores out", study::measure));
    }
    cases.add(new Case("cluster", "What it costs a run to feed a worker", Feeding::measure));
    return List.copyOf(cases);
  }

  /**
   * Returns whether a prefix names this benchmark or a group that contains it.
   */
  public boolean matches(String word) {
    return (name + "/").startsWith(word.endsWith("/") ? word : word + "/");
  }
}
