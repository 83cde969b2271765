package org.tagmata.race.records;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.stream.Collectors;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.dsl.syntax.Identifiers;
import org.tagmata.dsl.syntax.StringLiterals;
import org.tagmata.model.value.Numbers;
import org.tagmata.race.rules.PreparedTrack;
import org.tagmata.race.rules.RaceAttempt;
import org.tagmata.race.rules.TrackPhysics;
import org.tagmata.runs.files.AtomicFiles;

/**
 * Writes the scripts for Teach Evolution: an experiment whose first stage evolves a brain that
 * imitates an attempt's key presses, and whose second stage evolves that brain for speed.
 */
public final class ImitationExperiment {
  private ImitationExperiment() {}

  /**
   * Writes the creature and the experiment into a new folder inside a parent folder, and returns
   * the experiment's file.
   */
  public static Path write(Path parent, RaceAttempt attempt) throws IOException {
    var prepared = PreparedTrack.of(attempt.track());
    var folder = AtomicFiles.createNumberedFolder(parent, "lesson");
    Files.writeString(folder.resolve("racer.creature"), attempt.track().creature());
    return Files.writeString(
        folder.resolve("lesson.experiment"), experimentText(prepared, attempt));
  }

  private static String experimentText(PreparedTrack prepared, RaceAttempt attempt) {
    var physics = attempt.track().physics();
    return """
        // The brain first learns the key presses of an attempt, and then improves on them.
        // %s made it, at %s m/s.
        experiment Lesson {
            creature %s
            world %s on %s
            trial settle %ss, run %ss, outputs onOff
            record speed()

            stage imitate {
                trial settle %6$ss, run %7$ss, outputs onOff, repeats 1
                fitness likeness(play: [
        %s])
                evolve wiring, weights, parameters with genetic(population: 60) for 30 generations
            }
            stage improve {
                fitness speed()
                evolve wiring, weights, parameters with genetic(population: 60) for 30 generations
            }
        }
        """
        .formatted(
            attempt.player().replaceAll("\\p{Cntrl}", " "),
            Numbers.format(attempt.finish().speed(), 3),
            Identifiers.quoteIfNeeded(prepared.genotype().structure().name()),
            engineText(prepared.conditions().engine()),
            terrainText(physics),
            Numbers.format(physics.settle()),
            seconds(Math.max(1, attempt.finish().steps()), physics),
            playText(prepared, attempt));
  }

  /**
   * Returns the argument of the {@code likeness} measure: for each actuator, the intervals in which
   * its key was down.
   */
  private static String playText(PreparedTrack prepared, RaceAttempt attempt) {
    var physics = attempt.track().physics();
    var lines = new ArrayList<String>();
    for (var actuator : prepared.anatomy().actuators()) {
      int key = attempt.track().keys().get(lines.size());
      var times =
          attempt.presses().stream()
              .filter(press -> press.key() == key)
              .map(
                  press ->
                      " " + seconds(press.from(), physics) + "-" + seconds(press.until(), physics));
      lines.add(
          " ".repeat(12)
              + StringLiterals.quote(actuator.name() + ":" + times.collect(Collectors.joining())));
    }
    return String.join(",\n", lines);
  }

  private static String seconds(int steps, TrackPhysics physics) {
    return new BigDecimal(steps * physics.step())
        .setScale(6, RoundingMode.HALF_EVEN)
        .stripTrailingZeros()
        .toPlainString();
  }

  private static String engineText(Arguments engine) {
    var defaults = Arguments.of(engine.word()).asMap();
    return engine.asMap().entrySet().stream()
        .filter(each -> !each.getValue().equals(defaults.get(each.getKey())))
        .map(
            each ->
                each.getKey()
                    + ": "
                    + (each.getValue() instanceof Double number
                        ? engine.word().parameter(each.getKey()).orElseThrow().text(number)
                        : each.getValue()))
        .collect(
            Collectors.joining(", ", Identifiers.quoteIfNeeded(engine.word().name()) + "(", ")"));
  }

  private static String terrainText(TrackPhysics physics) {
    if (physics.ground()) {
      return "flat(gravity: %s, friction: %s)"
          .formatted(
              Numbers.format(physics.gravity().length()), Numbers.format(physics.friction()));
    }
    return physics.drag() > 0 ? "water(drag: " + Numbers.format(physics.drag()) + ")" : "space()";
  }
}
