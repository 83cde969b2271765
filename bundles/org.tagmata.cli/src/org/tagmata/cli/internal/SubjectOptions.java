package org.tagmata.cli.internal;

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
import org.tagmata.core.catalog.Catalog;
import org.tagmata.core.internal.check.Site;
import org.tagmata.core.internal.compile.Genotypes;
import org.tagmata.core.internal.compile.Overrides;
import org.tagmata.core.internal.compile.ParamUses;
import org.tagmata.core.internal.compile.Plan;
import org.tagmata.core.internal.compile.Planner;
import org.tagmata.core.internal.trial.Conditions;
import org.tagmata.core.search.Genotype;
import org.tagmata.dsl.internal.print.Formatter;
import org.tagmata.dsl.internal.print.Printer;
import org.tagmata.dsl.internal.read.Loaded;
import org.tagmata.dsl.internal.read.ScriptFile;
import org.tagmata.dsl.internal.read.Scripts;
import org.tagmata.model.value.Unit;
import org.tagmata.runs.internal.store.CreatureRecord;
import org.tagmata.runs.internal.store.RecordedTrial;
import org.tagmata.runs.internal.store.Run;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * The arguments that select a creature and its trial, shared by {@code inspect}, {@code simulate} and {@code export}. The creature comes from a creature script, an experiment or a run folder.
 */
final class SubjectOptions {
  private static final int MOST_UNSEEN = 10_000;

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

  /**
   * Loads the creature for viewing. A run's champion then comes with only its median variant.
   */
  Subject load(Call call) throws IOException {
    return load(call, true);
  }

  /**
   * Loads the creature for scoring, with all variants of its trial.
   */
  Subject loadWhole(Call call) throws IOException {
    return load(call, false);
  }

  /**
   * Warns of each given option that only affects a trial, for a command that runs none.
   * @param usesWorld whether the command's output still depends on the world
   */
  void warnOfTrialOptions(Call call, boolean worldCounts) {
    var given = new LinkedHashMap<String, @Nullable Object>();
    given.put("--engine", engine);
    given.put("--step", step);
    given.put("--opponent", opponent);
    if (!worldCounts) {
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

  private Subject load(Call call, boolean watched) throws IOException {
    if (unseen != null && (unseen < 1 || unseen > MOST_UNSEEN)) {
      throw Failure.wrongCall("--unseen must be from 1 to " + MOST_UNSEEN + ", not " + unseen);
    }
    boolean asRecorded = repeat == null && opponent == null && unseen == null;
    var subject = find(call, watched && asRecorded);
    if (asRecorded) {
      return subject;
    }
    var conditions = unseen == null ? subject.conditions() : subject.conditions().heldOut(unseen);
    var inputs = new ArrayList<>(subject.inputs());
    if (repeat != null) {
      int repeats =
          conditions.isUnseen() ? conditions.draw().count() : conditions.rules().repeats();
      if (repeat < 1 || repeat > repeats) {
        throw Failure.wrongCall(
            "--only-repeat must be from 1 to " + repeats + " in this trial, not " + repeat);
      }
      conditions = conditions.only(conditions.draw().first() + repeat - 1);
    }
    if (opponent != null) {
      if (!conditions.rules().contest()) {
        throw Failure.wrongCall("--opponent needs a trial that says 'opponent champion'");
      }
      conditions =
          conditions.against(
              subject.id() != null && opponent.matches("[0-9]{1,18}")
                  ? Run.open(call.resolve(source)).genotype(Long.parseLong(opponent))
                  : read(
                      call,
                      Inputs.scripts(call).creature(call.resolve(Path.of(opponent))),
                      inputs));
    }
    return new Subject(
        subject.genotype(), conditions, subject.script(), subject.id(), null, inputs);
  }

  private Subject find(Call call, boolean typical) throws IOException {
    var path = call.resolve(source);
    try {
      if (Files.isDirectory(path) || path.endsWith("run.db")) {
        return fromRun(call, Run.open(path), typical);
      } else if (id != null && Files.exists(path)) {
        throw Failure.wrongCall(
            "--creature picks from a run's folder, and " + call.shown(path) + " is a file");
      }
      return fromScript(call, path, typical);
    } catch (Overrides.Refused e) {
      throw Failure.wrongCall(String.valueOf(e.getMessage()));
    }
  }

  private Subject fromScript(Call call, Path path, boolean typical) {
    var scripts = Inputs.scripts(call);
    var inputs = new ArrayList<Path>();
    if (ScriptFile.has(path, ScriptFile.EXPERIMENT) && experiment == null) {
      var plan = plan(call, scripts.experiment(path, overrides(Overrides.NONE, null)), inputs);
      var founder = plan.founders().get(0);
      var script = Printer.file(founder.toCreature(), "");
      return new Subject(founder, scoring(plan, typical), script, null, null, inputs);
    }
    var loaded = scripts.creature(path);
    var genotype = read(call, loaded, inputs);
    var plan = experiment == null ? null : within(call, experiment, genotype, inputs);
    var changed = plan == null ? withParams(genotype) : plan.founders().get(0);
    var conditions = plan == null ? usual(call, changed, loaded.file()) : scoring(plan, typical);
    var script =
        changed.equals(genotype)
            ? Formatter.format(loaded.file().syntax())
            : Printer.file(changed.toCreature(), "");
    return new Subject(changed, conditions, script, null, null, inputs);
  }

  private Subject fromRun(Call call, Run run, boolean typical) throws IOException {
    var creature = id == null ? champion(call, run) : run.creature(id);
    long number = creature.id();
    var genotype = run.genotype(number);
    var inputs = new ArrayList<Path>();
    try (var files = Files.list(run.folder())) {
      // Only the run's own scripts count as inputs. Earlier exports may lie in its folder too, and
      // may be replaced.
      var own = run.recipe().files().keySet();
      files.filter(file -> own.contains(String.valueOf(file.getFileName()))).forEach(inputs::add);
    }
    Stream.of("run.db", "generations.csv").map(run.folder()::resolve).forEach(inputs::add);
    inputs.add(run.championFile());
    var measured = id == null ? run.trueScore(number).orElse(null) : null;
    Conditions conditions;
    RecordedTrial recorded = null;
    var tried = genotype;
    if (experiment != null) {
      var plan = within(call, experiment, genotype, inputs);
      tried = plan.founders().get(0);
      conditions = scoring(plan, typical);
    } else if (params.isEmpty() && engine == null && step == null && seed == null) {
      if (measured == null) {
        recorded = run.training(number);
      } else if (typical) {
        recorded = run.typical(number);
      } else {
        var heldOut = run.lastConditions(run.plan()).heldOut(measured.variants());
        recorded = new RecordedTrial(heldOut, measured.result().trajectoryHash(), true);
      }
      conditions = recorded.conditions();
    } else {
      var recipe = run.recipe();
      var grownWith = new HashSet<>(recipe.variant().params().keySet());
      grownWith.removeAll(params.keySet());
      var changed = overrides(recipe.variant().overrides(), genotype).ofRun(grownWith);
      var plan =
          plan(
              call,
              recipe.scripts().experiment(Path.of(recipe.script()), changed),
              new ArrayList<>());
      tried = plan.founders().get(0);
      conditions =
          measured == null
              ? run.conditions(number, plan)
              : run.lastConditions(plan).heldOut(measured.variants());
    }
    var script = tried.equals(genotype) ? run.script(number) : Printer.file(tried.toCreature(), "");
    return new Subject(tried, conditions, script, number, recorded, inputs);
  }

  private static CreatureRecord champion(Call call, Run run) throws IOException {
    return run.champion()
        .orElseThrow(
            () ->
                Failure.badFiles(
                    call.shown(run.folder())
                        + " has no champion yet; 'tagmata resume' continues it"));
  }

  private Plan within(Call call, Path file, Genotype genotype, List<Path> inputs) {
    var loaded =
        Inputs.scripts(call).experiment(call.resolve(file), overrides(Overrides.NONE, genotype));
    return plan(call, loaded, inputs);
  }

  private Plan plan(Call call, Loaded<Plan> loaded, List<Path> inputs) {
    var plan = read(call, loaded, inputs);
    for (var name : params.keySet()) {
      if (ParamUses.steersOnlyTheSearch(loaded.file().script().getExperiment(), name)) {
        call.warn("--set " + name + " has no effect here, since only the search reads that param");
      }
    }
    return plan;
  }

  /**
   * Applies {@code --set} to a creature that has no experiment.
   */
  private Genotype withParams(Genotype genotype) {
    if (params.isEmpty()) {
      return genotype;
    }
    var checked =
        Genotypes.compile(
            genotype.toCreature(), overrides(Overrides.NONE, null).params(), Catalog.installed());
    try {
      return checked.orThrow();
    } catch (IllegalArgumentException e) {
      throw Failure.wrongCall("--set: " + e.getMessage());
    }
  }

  /**
   * Returns the conditions for a creature from a script. For scoring these are the held-out variants, since the script may be a champion's. For viewing, the training variants are enough.
   */
  private static Conditions scoring(Plan plan, boolean watched) {
    var conditions = plan.lastStage().conditions();
    var rules = conditions.rules();
    return watched || rules.finalists() == 0
        ? conditions
        : conditions.heldOut(rules.finalRepeats());
  }

  private Conditions usual(Call call, Genotype genotype, ScriptFile file) {

    var checked =
        Planner.usualConditions(genotype, Catalog.installed(), overrides(Overrides.NONE, null));
    var name = file.span(Site.name(file.script().getCreature()));
    for (var problem : checked.problems()) {
      Inputs.report(call, file.diagnostic(problem.error(), name, problem.message(), null));
    }
    var conditions = checked.value();
    if (conditions == null) {
      throw Failure.reported();
    }
    return conditions;
  }

  private static <T> T read(Call call, Loaded<T> loaded, List<Path> inputs) {
    loaded.files().values().forEach(file -> inputs.add(file.path()));
    return Inputs.require(call, loaded);
  }

  /**
   * Returns the overrides that these options give, on top of earlier ones such as those that a run began with.
   */
  private Overrides overrides(Overrides earlier, @Nullable Genotype creature) {
    var values = new LinkedHashMap<>(earlier.params());
    try {
      params.forEach((name, text) -> values.put(name, Scripts.expression(text)));
    } catch (IllegalArgumentException e) {
      throw Failure.wrongCall("--set: " + e.getMessage());
    }
    return new Overrides(
        values,
        seed == null ? earlier.seed() : seed,
        earlier.population(),
        earlier.generations(),
        engine == null ? earlier.engine() : engine,
        step == null ? null : seconds(step),
        creature);
  }

  private static double seconds(String text) {
    var time =
        Pattern.compile("(\\d*\\.?\\d+(?:[eE]-?\\d+)?) *(s|ms)? *(?:/ *([1-9]\\d*))?")
            .matcher(text);
    if (!time.matches()) {
      throw Failure.wrongCall("--step: '" + text + "' is not a time, such as 0.005, 5ms or 1s/200");
    }
    double seconds =
        Unit.of(Objects.requireNonNullElse(time.group(2), "s"))
            .orElseThrow()
            .toSi(Double.parseDouble(time.group(1)));
    return time.group(3) == null ? seconds : seconds / Double.parseDouble(time.group(3));
  }
}
