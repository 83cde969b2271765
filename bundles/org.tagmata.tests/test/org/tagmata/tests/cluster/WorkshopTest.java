package org.tagmata.tests.cluster;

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
import org.tagmata.cluster.internal.wire.Answer;
import org.tagmata.cluster.internal.wire.Brief;
import org.tagmata.cluster.internal.wire.Edition;
import org.tagmata.cluster.internal.wire.Order;
import org.tagmata.cluster.internal.wire.Workshop;
import org.tagmata.core.internal.compile.Plan;
import org.tagmata.core.internal.trial.Trials;
import org.tagmata.core.internal.trial.VariantResults;
import org.tagmata.core.search.Result;
import org.tagmata.runs.internal.store.Recipe;
import org.tagmata.runs.internal.store.Variant;

/**
 * Tests the messages between a run and a worker, with no network. {@code releng/product/cluster.sh} tests real workers.
 */
class WorkshopTest {
  private static final String SCRIPT =
      """
      creature Flapper {
          segment body: box(0.6 in 0.3 .. 1, 0.5, 0.1) {
              joint hinge: revolute(axis: y) -> flap { servo() }
          }
          segment flap: box(0.4, 0.5, 0.1)
          brain { hinge.servo = sinusoidal(frequency: 2Hz) }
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
          stage two { fitness forward(), -energy() }
      }
      """;

  private final Workshop workshop = new Workshop(news -> {});
  private final Recipe recipe =
      recipe(EXPERIMENT).with(Variant.NONE.withSeed(-7).with("time", "0.3s"));

  @Test
  void aWorkerAsksForTheScriptsOnceAndThenGivesTheLocalResults() throws IOException {
    var plan = plan();
    var founder = plan.founders().get(0);
    var genotypes = List.of(founder, founder.with(new double[] {0.1 + 0.7}));
    var conditions = plan.conditions(1, 5, null);
    int stage = Order.stageOf(conditions, plan).orElseThrow();
    var order = new Order(Brief.of(recipe), stage, conditions.draw(), genotypes);
    var local = new Answer.Done(Trials.variants(genotypes, conditions, () -> false));
    assertThat(local.results()).allMatch(each -> each.join(conditions).objectives().size() == 2);

    assertThat(answer(order.encode(false))).isEqualTo(new Answer.Unbriefed());
    assertThat(answer(order.encode(true))).isEqualTo(local);
    assertThat(answer(order.encode(false))).isEqualTo(local);
    assertThatThrownBy(() -> workshop.answer(order.encode(false), () -> true))
        .isInstanceOf(CancellationException.class);
  }

  @Test
  void conditionsOfNoStageAreNotSent() throws IOException {
    var plan = plan();
    assertThat(Order.stageOf(plan.conditions(0, 0, null).halved(), plan)).isEmpty();
  }

  @Test
  void scriptsThatDoNotLoadAreAFaultOfTheWorker() throws IOException {
    var plan = plan();
    var brief = Brief.of(recipe(EXPERIMENT.replace("distance()", "sway()")));
    var order = new Order(brief, 0, plan.conditions(0, 0, null).draw(), plan.founders());
    assertThat(((Answer.Fault) answer(order.encode(true))).reason()).contains("sway");
  }

  @Test
  void aFailureKeepsItsWholeReason() throws IOException {
    var done =
        new Answer.Done(
            List.of(new VariantResults(List.of(Result.failed("é\ud800".repeat(40_000), -1)), 7)));
    assertThat(Answer.decode(done.encode())).isEqualTo(done);
  }

  @Test
  void aWorkerMustHaveTheProductAndThePluginsOfTheRunButMayHaveMore() {
    var run = new Edition("1.0.0", Map.of("sway", "2.0.0", "hop", "1.0.0"));
    assertThat(run.objection(new Edition("1.1.0", run.plugins())))
        .hasValue("it has Tagmata 1.1.0, and this is 1.0.0");
    assertThat(run.objection(new Edition("1.0.0", Map.of("sway", "2.1.0"))))
        .hasValue("it lacks the plug-in hop 1.0.0; it has the plug-in sway 2.1.0, not 2.0.0");
    assertThat(new Edition("1.0.0", Map.of("hop", "1.0.0")).objection(run)).isEmpty();
  }

  private Plan plan() throws IOException {
    return recipe.plan(Path.of("here"));
  }

  private Answer answer(byte[] order) throws IOException {
    return Answer.decode(workshop.answer(order, () -> false).encode());
  }

  private static Recipe recipe(String experiment) {
    var files = new TreeMap<String, byte[]>();
    files.put("flap.experiment", experiment.getBytes(StandardCharsets.UTF_8));
    files.put("flapper.creature", SCRIPT.getBytes(StandardCharsets.UTF_8));
    return new Recipe("flap.experiment", files, Variant.NONE);
  }
}
