package org.tagmata.cli.internal.creature;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tagmata.cli.internal.call.CommandCall;
import org.tagmata.cli.internal.call.CommandFailure;
import org.tagmata.cli.internal.call.ScriptInputs;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.core.failure.ModelLocation;
import org.tagmata.core.search.Genotype;
import org.tagmata.dsl.load.LoadResult;
import org.tagmata.dsl.load.ScriptFile;
import org.tagmata.dsl.load.ScriptLoader;
import org.tagmata.dsl.print.ScriptFormatter;
import org.tagmata.dsl.print.ScriptPrinter;
import org.tagmata.experiment.ExperimentCompiler;
import org.tagmata.experiment.ExperimentOverrides;
import org.tagmata.experiment.ExperimentPlan;
import org.tagmata.experiment.ParamDependencies;
import org.tagmata.model.value.Unit;
import org.tagmata.runs.store.CreatureRecord;
import org.tagmata.runs.store.RecordedTrial;
import org.tagmata.runs.store.Run;
import org.tagmata.trial.conditions.TrialConditions;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * The arguments that select a creature and its trial, shared by {@code inspect}, {@code simulate}
 * and {@code export}. The creature comes from a creature script, an experiment or a run folder.
 */
final class CreatureOptions {
  private static final int MAX_UNSEEN = 10_000;

  @Parameters(
      paramLabel = "FILE|RUN",
      description =
          "A creature, an experiment (for the creature that it starts from), or a run's folder.")
  private Path source = Path.of("");

  @Option(
      names = "--creature",
      paramLabel = "ID",
      description =
          "Which creature of a run, in its training trial; by default the champion, on unseen variants.")
  private @Nullable Long id;

  @Option(
      names = "--in",
      paramLabel = "EXPERIMENT",
      description = "Takes the world, trial and fitness from this experiment's last stage.")
  private @Nullable Path experiment;

  @Option(
      names = "--set",
      paramLabel = "NAME=VALUE",
      description =
          "Replaces a param of the experiment or, if that has none of this name, of the creature.")
  private Map<String, String> params = new LinkedHashMap<>();

  @Option(names = "--engine", paramLabel = "NAME", description = "Replaces the engine.")
  private @Nullable String engine;

  @Option(
      names = "--step",
      paramLabel = "TIME",
      description = "Replaces the physics step: 0.005, 5ms or 1s/200.")
  private @Nullable String step;

  @Option(
      names = "--seed",
      paramLabel = "N",
      description = "Replaces the seed of noise, terrain and places.")
  private @Nullable Long seed;

  @Option(
      names = "--only-repeat",
      paramLabel = "N",
      description = "Runs one of the trial's repeats alone, counted from 1.")
  private @Nullable Integer repeat;

  @Option(
      names = "--unseen",
      paramLabel = "N",
      description = "Runs N variants that no selection saw, also for a trial of 'repeats 1'.")
  private @Nullable Integer unseen;

  @Option(
      names = "--opponent",
      paramLabel = "FILE|ID",
      description =
          "Replaces the opponent of a contest by a script, or by a creature of the same run.")
  private @Nullable String opponent;

  /** Loads the creature for viewing. A run's champion then comes with only its median variant. */
  SelectedCreature load(CommandCall call) throws IOException {
    return load(call, true);
  }

  /** Loads the creature for scoring, with all variants of its trial. */
  SelectedCreature loadWithAllVariants(CommandCall call) throws IOException {
    return load(call, false);
  }

  /**
   * Warns of each given option that only affects a trial, for a command that runs none.
   *
   * @param usesWorld whether the command's output still depends on the world
   */
  void warnOfTrialOptions(CommandCall call, boolean usesWorld) {
    var given = new LinkedHashMap<String, @Nullable Object>();
    given.put("--engine", engine);
    given.put("--step", step);
    given.put("--opponent", opponent);
    if (!usesWorld) {
      given.put("--in", params.isEmpty() ? experiment : null);
      given.put("--seed", seed);
      given.put("--only-repeat", repeat);
      given.put("--unseen", unseen);
    }
    given.forEach(
        (name, value) -> {
          if (value != null) {
            call.warn(name + " has no effect here, since no trial is run");
          }
        });
  }

  private SelectedCreature load(CommandCall call, boolean forViewing) throws IOException {
    if (unseen != null && (unseen < 1 || unseen > MAX_UNSEEN)) {
      throw CommandFailure.usage("--unseen must be from 1 to " + MAX_UNSEEN + ", not " + unseen);
    }
    boolean asRecorded = repeat == null && opponent == null && unseen == null;
    var selected = find(call, forViewing && asRecorded);
    if (asRecorded) {
      return selected;
    }
    var conditions = unseen == null ? selected.conditions() : selected.conditions().heldOut(unseen);
    var inputs = new ArrayList<>(selected.inputs());
    if (repeat != null) {
      int repeats =
          conditions.isUnseen() ? conditions.selection().count() : conditions.rules().repeats();
      if (repeat < 1 || repeat > repeats) {
        throw CommandFailure.usage(
            "--only-repeat must be from 1 to " + repeats + " in this trial, not " + repeat);
      }
      conditions = conditions.onlyVariant(conditions.selection().first() + repeat - 1);
    }
    if (opponent != null) {
      if (!conditions.rules().contest()) {
        throw CommandFailure.usage("--opponent needs a trial that says 'opponent champion'");
      }
      conditions =
          conditions.against(
              selected.id() != null && opponent.matches("[0-9]{1,18}")
                  ? Run.open(call.resolve(source)).genotype(Long.parseLong(opponent))
                  : requireLoaded(
                      call,
                      ScriptInputs.loader(call).loadCreature(call.resolve(Path.of(opponent))),
                      inputs));
    }
    return new SelectedCreature(
        selected.genotype(), conditions, selected.script(), selected.id(), null, inputs);
  }

  private SelectedCreature find(CommandCall call, boolean forViewing) throws IOException {
    var path = call.resolve(source);
    try {
      if (Files.isDirectory(path) || path.endsWith("run.db")) {
        return fromRun(call, Run.open(path), forViewing);
      } else if (id != null && Files.exists(path)) {
        throw CommandFailure.usage(
            "--creature picks from a run's folder, and " + call.displayPath(path) + " is a file");
      }
      return fromScript(call, path, forViewing);
    } catch (ExperimentOverrides.RefusedException e) {
      throw CommandFailure.usage(String.valueOf(e.getMessage()));
    }
  }

  private SelectedCreature fromScript(CommandCall call, Path path, boolean forViewing) {
    var scripts = ScriptInputs.loader(call);
    var inputs = new ArrayList<Path>();
    if (ScriptFile.hasExtension(path, ScriptFile.EXPERIMENT) && experiment == null) {
      var plan =
          requirePlan(
              call,
              scripts.loadExperiment(path, overrides(ExperimentOverrides.NONE, null)),
              inputs);
      var founder = plan.founders().get(0);
      var script = ScriptPrinter.printFile(founder.toCreature(), "");
      return new SelectedCreature(
          founder, scoringConditions(plan, forViewing), script, null, null, inputs);
    }
    var loaded = scripts.loadCreature(path);
    var genotype = requireLoaded(call, loaded, inputs);
    var plan = experiment == null ? null : planWithCreature(call, experiment, genotype, inputs);
    var changed = plan == null ? withParams(genotype) : plan.founders().get(0);
    var conditions =
        plan == null
            ? defaultConditions(call, changed, loaded.file())
            : scoringConditions(plan, forViewing);
    var script =
        changed.equals(genotype)
            ? ScriptFormatter.format(loaded.file().syntax())
            : ScriptPrinter.printFile(changed.toCreature(), "");
    return new SelectedCreature(changed, conditions, script, null, null, inputs);
  }

  private SelectedCreature fromRun(CommandCall call, Run run, boolean forViewing)
      throws IOException {
    var creature = id == null ? champion(call, run) : run.creature(id);
    long number = creature.id();
    var genotype = run.genotype(number);
    var inputs = new ArrayList<Path>();
    try (var files = Files.list(run.folder())) {
      // Only the run's own scripts count as inputs. Earlier exports may lie in its folder too, and
      // may be replaced.
      var runInputs = run.recipe().files().keySet();
      files
          .filter(file -> runInputs.contains(String.valueOf(file.getFileName())))
          .forEach(inputs::add);
    }
    Stream.of("run.db", "generations.csv").map(run.folder()::resolve).forEach(inputs::add);
    inputs.add(run.championFile());
    var heldOutScore = id == null ? run.heldOutScore(number).orElse(null) : null;
    TrialConditions conditions;
    RecordedTrial recorded = null;
    var effective = genotype;
    if (experiment != null) {
      var plan = planWithCreature(call, experiment, genotype, inputs);
      effective = plan.founders().get(0);
      conditions = scoringConditions(plan, forViewing);
    } else if (params.isEmpty() && engine == null && step == null && seed == null) {
      if (heldOutScore == null) {
        recorded = run.trainingTrial(number);
      } else if (forViewing) {
        recorded = run.representativeTrial(number);
      } else {
        var heldOut = run.lastConditions(run.plan()).heldOut(heldOutScore.variants());
        recorded = new RecordedTrial(heldOut, heldOutScore.result().trajectoryHash(), true);
      }
      conditions = recorded.conditions();
    } else {
      var recipe = run.recipe();
      var inheritedParams = new HashSet<>(recipe.overrides().params().keySet());
      inheritedParams.removeAll(params.keySet());
      var changed = overrides(recipe.overrides().parse(), genotype).forStoredRun(inheritedParams);
      var plan =
          requirePlan(
              call,
              recipe.scripts().loadExperiment(Path.of(recipe.script()), changed),
              new ArrayList<>());
      effective = plan.founders().get(0);
      conditions =
          heldOutScore == null
              ? run.conditions(number, plan)
              : run.lastConditions(plan).heldOut(heldOutScore.variants());
    }
    var script =
        effective.equals(genotype)
            ? run.script(number)
            : ScriptPrinter.printFile(effective.toCreature(), "");
    return new SelectedCreature(effective, conditions, script, number, recorded, inputs);
  }

  private static CreatureRecord champion(CommandCall call, Run run) throws IOException {
    return run.champion()
        .orElseThrow(
            () ->
                CommandFailure.error(
                    call.displayPath(run.folder())
                        + " has no champion yet; 'tagmata resume' continues it"));
  }

  private ExperimentPlan planWithCreature(
      CommandCall call, Path file, Genotype genotype, List<Path> inputs) {
    var loaded =
        ScriptInputs.loader(call)
            .loadExperiment(call.resolve(file), overrides(ExperimentOverrides.NONE, genotype));
    return requirePlan(call, loaded, inputs);
  }

  private ExperimentPlan requirePlan(
      CommandCall call, LoadResult<ExperimentPlan> loaded, List<Path> inputs) {
    var plan = requireLoaded(call, loaded, inputs);
    for (var name : params.keySet()) {
      if (ParamDependencies.affectsOnlyTheSearch(loaded.file().script().getExperiment(), name)) {
        call.warn("--set " + name + " has no effect here, since only the search reads that param");
      }
    }
    return plan;
  }

  /** Applies {@code --set} to a creature that has no experiment. */
  private Genotype withParams(Genotype genotype) {
    if (params.isEmpty()) {
      return genotype;
    }
    var checked =
        ExperimentCompiler.compileCreature(
            genotype.toCreature(),
            overrides(ExperimentOverrides.NONE, null).params(),
            Catalog.installed());
    try {
      return checked.orThrow();
    } catch (IllegalArgumentException e) {
      throw CommandFailure.usage("--set: " + e.getMessage());
    }
  }

  /**
   * Returns the conditions for a creature from a script. For scoring these are the held-out
   * variants, since the script may be a champion's. For viewing, the training variants are enough.
   */
  private static TrialConditions scoringConditions(ExperimentPlan plan, boolean forViewing) {
    var conditions = plan.lastStage().conditions();
    var rules = conditions.rules();
    return forViewing || rules.finalists() == 0
        ? conditions
        : conditions.heldOut(rules.finalRepeats());
  }

  private TrialConditions defaultConditions(CommandCall call, Genotype genotype, ScriptFile file) {

    var checked =
        ExperimentCompiler.defaultConditions(
            genotype, Catalog.installed(), overrides(ExperimentOverrides.NONE, null));
    var name = file.span(ModelLocation.nameOf(file.script().getCreature()));
    for (var problem : checked.problems()) {
      ScriptInputs.report(call, file.diagnostic(problem.error(), name, problem.message(), null));
    }
    var conditions = checked.value();
    if (conditions == null) {
      throw CommandFailure.alreadyReported();
    }
    return conditions;
  }

  private static <T> T requireLoaded(CommandCall call, LoadResult<T> loaded, List<Path> inputs) {
    loaded.files().values().forEach(file -> inputs.add(file.path()));
    return ScriptInputs.require(call, loaded);
  }

  /**
   * Returns the overrides that these options give, on top of earlier ones such as those that a run
   * began with.
   */
  private ExperimentOverrides overrides(ExperimentOverrides earlier, @Nullable Genotype creature) {
    var values = new LinkedHashMap<>(earlier.params());
    try {
      params.forEach((name, text) -> values.put(name, ScriptLoader.parseExpression(text)));
    } catch (IllegalArgumentException e) {
      throw CommandFailure.usage("--set: " + e.getMessage());
    }
    return new ExperimentOverrides(
        values,
        seed == null ? earlier.seed() : seed,
        earlier.population(),
        earlier.generations(),
        engine == null ? earlier.engine() : engine,
        step == null ? null : parseStep(step),
        creature);
  }

  private static double parseStep(String text) {
    var time =
        Pattern.compile("(\\d*\\.?\\d+(?:[eE]-?\\d+)?) *(s|ms)? *(?:/ *([1-9]\\d*))?")
            .matcher(text);
    if (!time.matches()) {
      throw CommandFailure.usage(
          "--step: '" + text + "' is not a time, such as 0.005, 5ms or 1s/200");
    }
    double seconds =
        Unit.of(Objects.requireNonNullElse(time.group(2), "s"))
            .orElseThrow()
            .toSi(Double.parseDouble(time.group(1)));
    return time.group(3) == null ? seconds : seconds / Double.parseDouble(time.group(3));
  }
}
