package org.tagmata.cli.internal;

import java.io.IOException;
import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.internal.check.Malformed;
import org.tagmata.core.internal.trial.Phenotype;
import org.tagmata.core.internal.trial.Reference;
import org.tagmata.core.internal.trial.Trial;
import org.tagmata.core.internal.trial.Trials;
import org.tagmata.core.search.Result;
import org.tagmata.dsl.internal.read.ScriptFile;
import org.tagmata.runs.internal.store.ReferenceScore;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Runs one trial. */
@Command(
    name = "simulate",
    description = {
      "Runs one trial of a creature, and prints its score.",
      "A creature of a run is checked against the trajectory that the run recorded."
    },
    footer = {
      "  tagmata simulate examples/quadruped/quadruped.creature",
      "  tagmata simulate my.creature --in walk.experiment --step 5ms",
      "  tagmata simulate runs/walk-1 --creature 42 --trace motion.csv"
    })
final class SimulateCommand implements Subcommand {
  @Mixin private SubjectOptions options = new SubjectOptions();

  @Option(
      names = "--trace",
      paramLabel = "FILE",
      description = "Writes the motion as CSV, a row a step.")
  private @Nullable Path trace;

  @Override
  public void run(Call call) throws IOException {
    var subject = options.load(call);
    var file = trace == null ? null : Outputs.check(call, trace, subject.inputs());
    if (file != null
        && (ScriptFile.has(file, ScriptFile.CREATURE)
            || ScriptFile.has(file, ScriptFile.EXPERIMENT))) {
      throw Failure.wrongCall(
          "--trace writes CSV, and " + call.shown(file) + " is a script's name");
    }
    Result result;
    double distance = Double.NaN;
    try {
      var phenotype = Phenotype.of(subject.genotype());
      try (var trial = new Trial(phenotype, subject.conditions())) {
        if (file != null) {
          Outputs.write(call, file, out -> Trace.write(phenotype, trial, out));
        }
        result = trial.finish();
        distance = trial.distance();
      }
    } catch (Malformed | org.tagmata.core.internal.check.Failure e) {
      // No trial began. This gives the reason and the hash as a run records them.
      result = Trials.run(subject.genotype(), subject.conditions());
    }
    print(call, subject, result, distance);
    subject.judge(call, result);
  }

  private static void print(Call call, Subject subject, Result result, double distance) {
    boolean scored = result.failure() == null;
    var conditions = subject.conditions();
    var recorded = subject.recorded();
    Boolean matches =
        recorded == null ? null : recorded.trajectoryHash() == result.trajectoryHash();
    call.result(
        "name",
        subject.genotype().structure().name(),
        subject.id() == null ? "" : "(creature " + subject.id() + ")");
    call.result("fitness", scored ? result.fitness() : null);
    call.result("distance", scored ? distance : null, "m");
    for (var each : conditions.scoring().measures()) {
      if (scored && !each.name().equals("distance")) {
        call.row(
            each.name() + "()", result.measures().get(each.name()), each.measure().word().unit());
      }
    }
    call.result("engine", conditions.engine().word().name());
    if (scored) {
      refer(call, subject, result.fitness());
    }
    call.result("step", conditions.step(), "s");
    call.result(
        "trajectoryHash", Subject.hash(result), Boolean.TRUE.equals(matches) ? "as recorded" : "");
    call.put("matchesRecord", matches);
    call.put("creature", subject.id());
    call.put("objectives", result.objectives());
    call.put("measures", result.measures());
    call.put("failure", result.failure());
  }

  /** Adds the score on the reference engine, if the engine is a stand-in. */
  private static void refer(Call call, Subject subject, double own) {
    var there = Reference.conditions(subject.genotype(), subject.conditions()).orElse(null);
    if (there == null) {
      return;
    }
    var second =
        ReferenceScore.of(there.engine().word().name(), Trials.run(subject.genotype(), there));
    call.row(
        "reference", second.failure() == null ? second.score() : "failed", "on " + second.engine());
    call.put("reference", second.score());
    call.put("referenceEngine", second.engine());
    if (!second.holds(own)) {
      call.warn(second.doubt("it", own));
    }
  }
}
