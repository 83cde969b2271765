package org.tagmata.race.internal.records;

import java.io.IOException;
import java.math.BigDecimal;
import java.math.RoundingMode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.stream.Collectors;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.dsl.internal.syntax.Names;
import org.tagmata.dsl.internal.syntax.Strings;
import org.tagmata.model.value.Numbers;
import org.tagmata.race.internal.rules.Attempt;
import org.tagmata.race.internal.rules.Physics;
import org.tagmata.race.internal.rules.Venue;
import org.tagmata.runs.internal.store.Folders;

/**
 * Writes the scripts for Teach Evolution: an experiment whose first stage evolves a brain that imitates an attempt's key presses, and whose second stage evolves that brain for speed.
 */
public final class Lesson {
  private Lesson() {}

  /**
   * Writes the creature and the experiment into a new folder inside a parent folder, and returns the experiment's file.
   */
  public static Path write(Path parent, Attempt attempt) throws IOException {
    var venue = Venue.of(attempt.track());
    var folder = Folders.numbered(parent, "lesson");
    Files.writeString(folder.resolve("racer.creature"), attempt.track().creature());
    return Files.writeString(folder.resolve("lesson.experiment"), experiment(venue, attempt));
  }

  private static String experiment(Venue venue, Attempt attempt) {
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
            Names.write(venue.genotype().structure().name()),
            engine(venue.conditions().engine()),
            terrain(physics),
            Numbers.format(physics.settle()),
            seconds(Math.max(1, attempt.finish().steps()), physics),
            play(venue, attempt));
  }

  /**
   * Returns the argument of the {@code likeness} measure: for each actuator, the intervals in which its key was down.
   */
  private static String play(Venue venue, Attempt attempt) {
    var physics = attempt.track().physics();
    var lines = new ArrayList<String>();
    for (var actuator : venue.anatomy().actuators()) {
      int key = attempt.track().keys().get(lines.size());
      var times =
          attempt.presses().stream()
              .filter(press -> press.key() == key)
              .map(
                  press ->
                      " " + seconds(press.from(), physics) + "-" + seconds(press.until(), physics));
      lines.add(
          " ".repeat(12)
              + Strings.write(actuator.name() + ":" + times.collect(Collectors.joining())));
    }
    return String.join(",\n", lines);
  }

  private static String seconds(int steps, Physics physics) {
    return new BigDecimal(steps * physics.step())
        .setScale(6, RoundingMode.HALF_EVEN)
        .stripTrailingZeros()
        .toPlainString();
  }

  private static String engine(Arguments engine) {
    var usual = Arguments.of(engine.word()).asMap();
    return engine.asMap().entrySet().stream()
        .filter(each -> !each.getValue().equals(usual.get(each.getKey())))
        .map(
            each ->
                each.getKey()
                    + ": "
                    + (each.getValue() instanceof Double number
                        ? engine.word().parameter(each.getKey()).orElseThrow().text(number)
                        : each.getValue()))
        .collect(Collectors.joining(", ", Names.write(engine.word().name()) + "(", ")"));
  }

  private static String terrain(Physics physics) {
    if (physics.ground()) {
      return "flat(gravity: %s, friction: %s)"
          .formatted(
              Numbers.format(physics.gravity().length()), Numbers.format(physics.friction()));
    }
    return physics.drag() > 0 ? "water(drag: " + Numbers.format(physics.drag()) + ")" : "space()";
  }
}
