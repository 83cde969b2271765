package org.tagmata.cluster;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import org.tagmata.cluster.internal.wire.BatchExecutor;
import org.tagmata.cluster.internal.wire.BatchRequest;
import org.tagmata.cluster.internal.wire.BatchResponse;
import org.tagmata.cluster.internal.wire.BuildIdentity;
import org.tagmata.cluster.internal.wire.EncodedRecipe;
import org.tagmata.core.search.Result;
import org.tagmata.experiment.ExperimentPlan;
import org.tagmata.runs.store.RunOverrides;
import org.tagmata.runs.store.RunRecipe;
import org.tagmata.trial.TrialRunner;
import org.tagmata.trial.VariantResults;

/**
 * Tests the messages between a run and a worker, with no network. {@code releng/product/cluster.sh}
 * tests real workers.
 */
class BatchExecutorTest {
  private static final String SCRIPT =
      """
      creature Flapper {
          segment body: box(0.6 in 0.3 .. 1, 0.5, 0.1) {
              joint hinge: revolute(axis: y) -> flap { servo() }
          }
          segment flap: box(0.4, 0.5, 0.1)
          brain {
              hinge.servo = sinusoidal(frequency: 2Hz)
              reflex = network(inputs: senses, outputs: actuators, normalise: true)
          }
      }
      """;
  private static final String EXPERIMENT =
      """
      experiment Flap {
          creature Flapper
          param time = 1s
          world ode4j() on rough()
          trial settle 0.2s, run time, seeds fresh
          evolve parameters with genetic(population: 4)
          stage one { fitness distance() }
          stage two { fitness forward(), -mean(flap.height) }
      }
      """;

  private final BatchExecutor executor = new BatchExecutor(line -> {});
  private final RunRecipe recipe =
      recipe(EXPERIMENT).withOverrides(RunOverrides.NONE.withSeed(-7).withParam("time", "0.3s"));

  @Test
  void aWorkerAsksForTheScriptsOnceAndThenGivesTheLocalResults() throws IOException {
    var plan = plan();
    var founder = plan.founders().get(0);
    double[] longer = founder.genes();
    longer[0] = 0.1 + 0.7;
    var genotypes = List.of(founder, founder.with(longer));
    var conditions = plan.conditions(1, 5, null);
    int stage = BatchRequest.stageOf(conditions, plan).orElseThrow();
    var request =
        new BatchRequest(EncodedRecipe.of(recipe), stage, conditions.selection(), genotypes);
    var local =
        new BatchResponse.Completed(TrialRunner.runVariants(genotypes, conditions, () -> false));
    assertThat(local.results()).allMatch(each -> each.join(conditions).objectives().size() == 2);

    assertThat(local.results()).allMatch(each -> !each.inputSamples().isEmpty());
    assertThat(execute(request.encode(false))).isEqualTo(new BatchResponse.RecipeMissing());
    assertThat(execute(request.encode(true))).isEqualTo(local);
    assertThat(execute(request.encode(false))).isEqualTo(local);
    assertThatThrownBy(() -> executor.execute(request.encode(false), () -> true))
        .isInstanceOf(CancellationException.class);
  }

  @Test
  void conditionsOfNoStageAreNotSent() throws IOException {
    var plan = plan();
    assertThat(BatchRequest.stageOf(plan.conditions(0, 0, null).withHalfStep(), plan)).isEmpty();
  }

  @Test
  void scriptsThatDoNotLoadAreAFaultOfTheWorker() throws IOException {
    var plan = plan();
    var encoded = EncodedRecipe.of(recipe(EXPERIMENT.replace("distance()", "sway()")));
    var request =
        new BatchRequest(encoded, 0, plan.conditions(0, 0, null).selection(), plan.founders());
    assertThat(((BatchResponse.Failed) execute(request.encode(true))).reason()).contains("sway");
  }

  @Test
  void aFailureKeepsItsWholeReason() throws IOException {
    var done =
        new BatchResponse.Completed(
            List.of(new VariantResults(List.of(Result.failed("é\ud800".repeat(40_000), -1)), 7)));
    assertThat(BatchResponse.decode(done.encode())).isEqualTo(done);
  }

  @Test
  void aWorkerMustHaveTheProductAndThePluginsOfTheRunButMayHaveMore() {
    var run = new BuildIdentity("1.0.0", Map.of("sway", "2.0.0", "hop", "1.0.0"));
    assertThat(run.mismatchWith(new BuildIdentity("1.1.0", run.plugins())))
        .hasValue("it has Tagmata 1.1.0, and this is 1.0.0");
    assertThat(run.mismatchWith(new BuildIdentity("1.0.0", Map.of("sway", "2.1.0"))))
        .hasValue("it lacks the plug-in hop 1.0.0; it has the plug-in sway 2.1.0, not 2.0.0");
    assertThat(new BuildIdentity("1.0.0", Map.of("hop", "1.0.0")).mismatchWith(run)).isEmpty();
  }

  private ExperimentPlan plan() throws IOException {
    return recipe.plan(Path.of("here"));
  }

  private BatchResponse execute(byte[] request) throws IOException {
    return BatchResponse.decode(executor.execute(request, () -> false).encode());
  }

  private static RunRecipe recipe(String experiment) {
    var files = new TreeMap<String, byte[]>();
    files.put("flap.experiment", experiment.getBytes(StandardCharsets.UTF_8));
    files.put("flapper.creature", SCRIPT.getBytes(StandardCharsets.UTF_8));
    return new RunRecipe("flap.experiment", files, RunOverrides.NONE);
  }
}
