package org.tagmata.exchange.internal;

import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.core.internal.check.Limits;
import org.tagmata.core.internal.compile.Overrides;
import org.tagmata.core.internal.trial.Phenotype;
import org.tagmata.dsl.internal.print.Formatter;
import org.tagmata.dsl.internal.read.Diagnostic;
import org.tagmata.dsl.internal.read.ScriptFiles;
import org.tagmata.dsl.internal.read.Scripts;
import org.tagmata.dsl.internal.syntax.Strings;
import org.tagmata.dsl.internal.syntax.Syntax;
import org.tagmata.exchange.internal.mjcf.MjcfReader;
import org.tagmata.exchange.internal.robot.Jointing;
import org.tagmata.exchange.internal.robot.Pruning;
import org.tagmata.exchange.internal.robot.Robot;
import org.tagmata.exchange.internal.robot.Standing;
import org.tagmata.exchange.internal.script.CreatureLines;
import org.tagmata.exchange.internal.script.Starter;
import org.tagmata.exchange.internal.urdf.UrdfReader;
import org.tagmata.exchange.internal.xml.Element;
import org.tagmata.exchange.internal.xml.Place;
import org.tagmata.exchange.internal.xml.Refusal;
import org.tagmata.exchange.internal.xml.Warnings;
import org.tagmata.exchange.internal.xml.XmlReader;

/**
 * Converts a robot model in MJCF or URDF into a creature script and an experiment script.
 * <p>The import parses the XML, reads it into a {@link RobotModel}, normalises that to what a script can state, writes the scripts and compiles them as a check. Bad input gives diagnostics, never an exception.
 */
public final class Importer {
  private static final Path CREATURE = Path.of("imported.creature");

  /**
   * The result of importing one file.
   * @param format "mjcf" or "urdf", or empty if the file is in neither format
   * @param scripts the scripts, or null if the import failed
   * @param diagnostics the warnings, or else the one error, each at its position in the model's files
   */
  public record Outcome(String format, @Nullable Imported value, List<Diagnostic> diagnostics) {}

  private final Path file;
  private final Catalog catalog;
  private final Warnings warnings = new Warnings();
  private final List<Path> inputs = new ArrayList<>();
  private String format = "";

  private Importer(Path file, Catalog catalog) {
    this.file = file;
    this.catalog = catalog;
    inputs.add(file);
  }

  /**
   * Imports the model in a file.
   */
  public static Outcome read(Path file, Catalog catalog) {
    return new Importer(file, catalog).attempt(() -> XmlReader.bytes(file, Place.of(file), "it"));
  }

  /**
   * Imports a model from bytes, as if they were the content of the given file.
   */
  public static Outcome read(Path file, byte[] content, Catalog catalog) {
    return new Importer(file, catalog).attempt(() -> content);
  }

  private Outcome attempt(Supplier<byte[]> content) {
    try {
      var imported = scripts(robot(XmlReader.read(file, content.get(), warnings)));
      return new Outcome(format, imported, warnings.list());
    } catch (Refusal refusal) {
      return new Outcome(format, null, List.of(refusal.diagnostic()));
    }
  }

  private Robot robot(Element model) {
    Robot robot;
    if (model.tag().equals("mujoco")) {
      format = "mjcf";
      robot = MjcfReader.read(model, Imported.stem(file), warnings, inputs);
    } else if (model.tag().equals("robot")) {
      format = "urdf";
      robot = UrdfReader.read(model, Imported.stem(file), warnings);
    } else {
      throw model.refusal(
          "a model starts with <mujoco> (MJCF) or <robot> (URDF), not <" + model.tag() + ">");
    }
    // The first limit is three times as high, because a joint has up to three axes, each of which
    // may have a link of its own that normalising removes.
    refuseMoreThan(3 * Limits.PARTS, robot);
    Pruning.apply(robot, warnings);
    Standing.apply(robot, warnings);
    Jointing.apply(robot, warnings);
    refuseMoreThan(Limits.PARTS, robot);
    return robot;
  }

  private static void refuseMoreThan(int most, Robot robot) {
    if (robot.root.all().size() > most || robot.freedoms().size() > 3 * Limits.PARTS + 6) {
      throw new Refusal(
          robot.root.place,
          "this model is too large; a creature may have %s parts"
              .formatted(Limits.text(Limits.PARTS)));
    }
  }

  /**
   * Writes the scripts and compiles them, so that whatever is imported also runs.
   */
  private Imported scripts(Robot robot) {
    var lines = CreatureLines.write(robot, String.valueOf(file.getFileName()), warnings);
    var files =
        ScriptFiles.copies(
            Map.of(CREATURE.toString(), lines.text().getBytes(StandardCharsets.UTF_8)));
    var scripts = new Scripts(catalog, files);
    var loaded = scripts.creature(CREATURE);
    for (var problem : loaded.diagnostics()) {
      if (problem.error()) {
        throw new Refusal(
            lines.place(problem.line()), "no creature can have this: " + problem.message());
      }
      warnings.add(lines.place(problem.line()), "in the creature, " + problem.message());
    }
    var anatomy = Phenotype.of(loaded.orThrow()).anatomy();
    UnaryOperator<String> experiment = null;
    if (anatomy.actuators().isEmpty()) {
      warnings.add(
          robot.root.place,
          "nothing in this model can be driven, so it gets no brain and no experiment");
    } else {
      var text = Starter.experiment(robot);
      experiment = name -> Formatter.format(Syntax.parse(text.apply(Strings.write(name))));
      var plan =
          scripts.experiment(
              Path.of("imported.experiment"),
              experiment.apply(CREATURE.toString()),
              Overrides.NONE);
      plan.diagnostics().stream()
          .filter(problem -> !problem.file().endsWith(CREATURE))
          .forEach(
              problem ->
                  warnings.add(
                      robot.root.place, "the experiment needs a change: " + problem.message()));
    }
    return new Imported(
        Formatter.format(loaded.file().syntax()), anatomy, experiment, List.copyOf(inputs));
  }
}
