package org.tagmata.cluster.internal;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.Collectors;
import javax.net.ssl.SSLContext;
import org.jspecify.annotations.Nullable;
import org.tagmata.cluster.internal.net.Address;
import org.tagmata.cluster.internal.node.Roster;
import org.tagmata.cluster.internal.wire.Brief;
import org.tagmata.cluster.internal.wire.Edition;
import org.tagmata.cluster.internal.wire.Order;
import org.tagmata.core.internal.compile.Plan;
import org.tagmata.core.internal.trial.Conditions;
import org.tagmata.core.internal.trial.Evaluator;
import org.tagmata.core.internal.trial.VariantResults;
import org.tagmata.core.search.Genotype;
import org.tagmata.runs.internal.drive.Observer;
import org.tagmata.runs.internal.drive.RemoteEvaluator;
import org.tagmata.runs.internal.store.Plugins;
import org.tagmata.runs.internal.store.Recipe;

/**
 * An evaluator that sends the trials of a run's generations to workers. Other trials, such as those of the finalists, are few and run locally, so that a run can pause even when no worker is left.
 */
public final class ClusterEvaluator implements RemoteEvaluator {
  /**
   * The start of the note that a run prints when it has no worker.
   */
  public static final String WAITING = "Waiting for a worker";

  private final Roster roster;
  private final Staff staff;
  private final Evaluator local;
  private final String product;
  private @Nullable Briefing briefing;

  private record Briefing(Brief brief, Plan plan) {}

  /**
   * Starts connecting to the workers in the background.
   * @param local runs the trials that are not sent to workers, and is closed with this evaluator
   * @param observer is told during calls of {@link #variants} when workers join, leave or are refused
   */
  public ClusterEvaluator(List<Address> workers, SSLContext tls, Evaluator local, Observer observer)
      throws IOException {
    this.local = local;
    product = Edition.installed().product();
    roster = new Roster(workers, tls);
    var names = workers.stream().map(Address::toString).collect(Collectors.joining(", "));
    staff = new Staff(roster, observer, names);
  }

  @Override
  public void brief(Recipe recipe, Plan plan) {
    briefing = new Briefing(Brief.of(recipe), plan);
    staff.require(new Edition(product, Plugins.of(plan)));
  }

  @Override
  public List<VariantResults> variants(
      List<Genotype> genotypes, Conditions conditions, Progress progress) {
    var run = briefing;
    var stage = run == null ? OptionalInt.empty() : Order.stageOf(conditions, run.plan());
    if (run == null || stage.isEmpty() || conditions.isUnseen()) {
      return local.variants(genotypes, conditions, progress);
    }
    var whole = new Order(run.brief(), stage.getAsInt(), conditions.draw(), genotypes);
    try {
      return new Round(staff, whole, conditions, progress).run();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  @Override
  public void close() {
    roster.close();
    local.close();
  }
}
