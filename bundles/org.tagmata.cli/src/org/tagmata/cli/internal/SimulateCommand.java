package org.tagmata.cli.internal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.internal.check.Malformed;
import org.tagmata.core.internal.trial.Conditions;
import org.tagmata.core.internal.trial.IdleTrials;
import org.tagmata.core.internal.trial.Phenotype;
import org.tagmata.core.internal.trial.Reference;
import org.tagmata.core.internal.trial.Trial;
import org.tagmata.core.internal.trial.TrialProgress;
import org.tagmata.core.internal.trial.Trials;
import org.tagmata.core.internal.trial.VariantResults;
import org.tagmata.core.search.Result;
import org.tagmata.dsl.internal.read.ScriptFile;
import org.tagmata.runs.internal.drive.ThreadedEvaluator;
import org.tagmata.runs.internal.store.ReferenceScore;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/**
 * The {@code simulate} command, which runs one creature's trial in all its variants and prints the score. It can also write the motion of the median variant as CSV.
 */
@Command(
    name = "simulate",
    description = {
      "Runs the trial of a creature, and prints its score over the variants.",
      "A creature of a run is checked against the trajectory that the run recorded."
    },
    footer = {
      "  tagmata simulate examples/quadruped/quadruped.creature",
      "  tagmata simulate my.creature --in walk.experiment --step 5ms",
      "  tagmata simulate runs/walk-1 --engine ode4j --step 2ms",
      "  tagmata simulate runs/walk-1 --creature 42 --trace motion.csv"
    })
final class SimulateCommand implements Subcommand {
  @Mixin private SubjectOptions options = new SubjectOptions();

  @Option(
      names = "--trace",
      paramLabel = "FILE",
      description = "Writes the motion of the median variant as CSV, a row a step.")
  private @Nullable Path trace;

  @Override
  public void run(Call call) throws IOException {
    var subject = options.loadWhole(call);
    var file = trace == null ? null : Outputs.check(call, trace, subject.inputs());
    if (file != null
        && (ScriptFile.has(file, ScriptFile.CREATURE)
            || ScriptFile.has(file, ScriptFile.EXPERIMENT))) {
      throw Failure.wrongCall(
          "--trace writes CSV, and " + call.shown(file) + " is a script's name");
    }
    var conditions = subject.conditions();
    var all = conditions.draw().count() > 1 ? variants(call, subject, conditions) : null;
    var typical = conditions.repeats().get(all == null ? 0 : all.typical());
    Result watched;
    double distance = Double.NaN;
    try {
      var phenotype = Phenotype.of(subject.genotype());
      try (var trial = new Trial(phenotype, typical);
          var progress = new TaskProgress(call, "simulating")) {
        Runnable step =
            () -> {
              trial.step();
              progress.accept(trial.time() / TrialProgress.seconds(typical));
            };
        if (file != null) {
          Outputs.write(call, file, out -> Trace.write(phenotype, trial, step, out));
        }
        while (!trial.isOver()) {
          step.run();
        }
        watched = trial.finish();
        distance = trial.distance();
      }
    } catch (Malformed | org.tagmata.core.internal.check.Failure e) {
      // The creature could not start a trial. Running it the way a run does gives the same reason
      // and hash that a run records.
      watched = Trials.run(subject.genotype(), typical);
    }
    var variants = all == null ? new VariantResults(List.of(watched), 0) : all;
    print(call, subject, variants, distance);
    subject.judge(call, variants.join(conditions));
  }

  private static VariantResults variants(Call call, Subject subject, Conditions conditions) {
    var task = "simulating the variants on " + conditions.engine().word().name();
    try (var evaluator = new ThreadedEvaluator(Runtime.getRuntime().availableProcessors());
        var progress = new TaskProgress(call, task)) {
      return evaluator
          .variants(
              List.of(subject.genotype()),
              conditions,
              TrialProgress.ofVariants(conditions, progress))
          .get(0);
    }
  }

  private static void print(Call call, Subject subject, VariantResults variants, double distance) {
    var result = variants.join(subject.conditions());
    boolean scored = result.failure() == null;
    var conditions = subject.conditions();
    var recorded = subject.recorded();
    Boolean matches = recorded == null ? null : recorded.hash() == result.trajectoryHash();
    call.result(
        "name",
        subject.genotype().structure().name(),
        subject.id() == null ? "" : "(creature " + subject.id() + ")");
    int count = variants.results().size();
    var kind = conditions.isUnseen() ? "unseen" : "training";
    call.result(
        "fitness",
        scored ? result.fitness() : null,
        count > 1 ? "on " + count + " " + kind + " variants" : "");
    if (scored && count > 1) {
      call.row("spread", variants.deviation(), "standard deviation");
      if (variants.failures() > 0) {
        call.row("failed", variants.failures(), "of the variants");
      }
    }
    call.put("spread", scored ? variants.deviation() : null);
    call.put("variants", count);
    call.put("unseen", conditions.isUnseen());
    call.put("failedVariants", variants.failures());
    call.put(
        "scores",
        variants.results().stream()
            .map(each -> each.failure() == null ? each.fitness() : Double.NaN)
            .toList());
    var measured = count > 1 ? result.measures().get("distance") : null;
    if (measured == null) {
      call.result(
          "distance", scored ? distance : null, count > 1 ? "m in the median variant" : "m");
    } else {
      call.result("distance", measured, "m");
    }
    for (var each : conditions.scoring().measures()) {
      if (scored && !each.name().equals("distance")) {
        call.row(each.label(), result.measures().get(each.name()), each.measure().word().unit());
      }
    }
    call.result("engine", conditions.engine().word().name());
    if (scored) {
      refer(call, subject, result.fitness());
    }
    call.result("step", conditions.step(), "s");
    call.result(
        "trajectoryHash",
        Subject.hash(result.trajectoryHash()),
        Boolean.TRUE.equals(matches) ? "as recorded" : "");
    call.put("matchesRecord", matches);
    call.put("creature", subject.id());
    call.put("objectives", result.objectives());
    call.put("measures", result.measures());
    var labels = new LinkedHashMap<String, String>();
    conditions.scoring().measures().forEach(each -> labels.put(each.name(), each.label()));
    call.put("labels", labels);
    call.put("failure", result.failure());
  }

  /**
   * Prints the score on the reference engine, if the trial's engine has one, and warns if it is much lower.
   */
  private static void refer(Call call, Subject subject, double own) {
    var there = Reference.conditions(subject.genotype(), subject.conditions()).orElse(null);
    if (there == null) {
      return;
    }
    var second =
        ReferenceScore.of(there.engine().word().name(), variants(call, subject, there).join(there));
    call.row(
        "reference", second.failure() == null ? second.score() : "failed", "on " + second.engine());
    call.put("reference", second.score());
    call.put("referenceEngine", second.engine());
    var conditions = subject.conditions();
    var idle = IdleTrials.run(subject.genotype(), conditions, () -> false).join(conditions);
    if (!second.holds(own, idle.failure() == null ? idle.fitness() : Double.NaN)) {
      call.warn(second.doubt("it", own));
    }
  }
}
