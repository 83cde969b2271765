package org.tagmata.cli.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.core.internal.check.Site;
import org.tagmata.core.internal.compile.Overrides;
import org.tagmata.core.internal.compile.Planner;
import org.tagmata.core.internal.trial.Conditions;
import org.tagmata.core.search.Genotype;
import org.tagmata.core.search.Result;
import org.tagmata.dsl.internal.print.Formatter;
import org.tagmata.dsl.internal.print.Printer;
import org.tagmata.dsl.internal.read.Loaded;
import org.tagmata.dsl.internal.read.ScriptFile;
import org.tagmata.dsl.internal.read.ScriptFiles;
import org.tagmata.dsl.internal.read.Scripts;
import org.tagmata.model.value.Unit;
import org.tagmata.runs.internal.store.CreatureRecord;
import org.tagmata.runs.internal.store.Run;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The arguments that choose a {@link Subject}, for the commands that mix them in. */
final class SubjectOptions {
  @Parameters(
      paramLabel = "FILE|RUN",
      description =
          "A creature, an experiment (for the creature that it starts from), or a run's folder.")
  private Path source = Path.of("");

  @Option(
      names = "--creature",
      paramLabel = "ID",
      description = "Which creature of a run; by default its champion.")
  private @Nullable Long id;

  @Option(
      names = "--in",
      paramLabel = "EXPERIMENT",
      description = "Takes the world, trial and fitness from this experiment's last stage.")
  private @Nullable Path experiment;

  @Option(
      names = "--set",
      paramLabel = "NAME=VALUE",
      description = "Replaces a param of the experiment.")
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
      names = "--opponent",
      paramLabel = "FILE|ID",
      description =
          "Replaces the opponent of a contest by a script, or by a creature of the same run.")
  private @Nullable String opponent;

  Subject load(Call call) throws IOException {
    var subject = find(call);
    if (repeat == null && opponent == null) {
      return subject;
    }
    var conditions = subject.conditions();
    var inputs = new ArrayList<>(subject.inputs());
    if (repeat != null) {
      int repeats = conditions.rules().repeats();
      if (repeat < 1 || repeat > repeats) {
        throw Failure.wrongCall(
            "--only-repeat must be from 1 to " + repeats + " in this trial, not " + repeat);
      }
      conditions = conditions.only(repeat);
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

  private Subject find(Call call) throws IOException {
    var path = call.resolve(source);
    try {
      if (Files.isDirectory(path) || path.endsWith("run.db")) {
        return fromRun(call, Run.open(path));
      } else if (id != null && Files.exists(path)) {
        throw Failure.wrongCall(
            "--creature picks from a run's folder, and " + call.shown(path) + " is a file");
      }
      return fromScript(call, path);
    } catch (Overrides.Refused e) {
      throw Failure.wrongCall(String.valueOf(e.getMessage()));
    }
  }

  private Subject fromScript(Call call, Path path) {
    var scripts = Inputs.scripts(call);
    var inputs = new ArrayList<Path>();
    if (ScriptFile.has(path, ScriptFile.EXPERIMENT) && experiment == null) {
      var plan = read(call, scripts.experiment(path, overrides(Overrides.NONE, null)), inputs);
      var founder = plan.founders().get(0);
      var script = Printer.file(founder.toCreature(), "");
      return new Subject(founder, plan.lastStage().conditions(), script, null, null, inputs);
    }
    var loaded = scripts.creature(path);
    var genotype = read(call, loaded, inputs);
    var conditions =
        experiment == null
            ? usual(call, genotype, loaded.file())
            : within(call, experiment, genotype, inputs);
    return new Subject(
        genotype, conditions, Formatter.format(loaded.file().syntax()), null, null, inputs);
  }

  private Subject fromRun(Call call, Run run) throws IOException {
    var creature = id == null ? champion(call, run) : run.creature(id);
    long number = creature.id();
    var genotype = run.genotype(number);
    var inputs = new ArrayList<Path>();
    try (var files = Files.list(run.folder())) {
      // Earlier exports may lie there too, and may be replaced.
      var own = run.recipe().files().keySet();
      files.filter(file -> own.contains(String.valueOf(file.getFileName()))).forEach(inputs::add);
    }
    Stream.of("run.db", "generations.csv").map(run.folder()::resolve).forEach(inputs::add);
    inputs.add(run.championFile());
    Conditions conditions;
    Result recorded = null;
    if (experiment != null) {
      conditions = within(call, experiment, genotype, inputs);
    } else if (params.isEmpty() && engine == null && step == null && seed == null) {
      conditions = run.conditions(number);
      recorded = creature.result();
    } else {
      var recipe = run.recipe();
      var copies = new Scripts(Catalog.installed(), ScriptFiles.copies(recipe.files()));
      var changed = overrides(recipe.variant().overrides(), genotype);
      var plan = Inputs.require(call, copies.experiment(Path.of(recipe.script()), changed));
      conditions = run.conditions(number, plan);
    }
    return new Subject(genotype, conditions, run.script(number), number, recorded, inputs);
  }

  private static CreatureRecord champion(Call call, Run run) throws IOException {
    return run.champion()
        .orElseThrow(
            () ->
                Failure.badFiles(
                    call.shown(run.folder())
                        + " has no champion yet; 'tagmata resume' continues it"));
  }

  private Conditions within(Call call, Path file, Genotype genotype, List<Path> inputs) {
    var loaded =
        Inputs.scripts(call).experiment(call.resolve(file), overrides(Overrides.NONE, genotype));
    return read(call, loaded, inputs).lastStage().conditions();
  }

  private Conditions usual(Call call, Genotype genotype, ScriptFile file) {
    if (!params.isEmpty()) {
      throw Failure.wrongCall("--set replaces a param of an experiment; name one with --in");
    }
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

  /** These options on top of those that a run began with. */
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
