package org.tagmata.cli.internal.creature;

import java.io.IOException;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.tagmata.compiler.Phenotype;
import org.tagmata.core.math.Vec3;
import org.tagmata.runs.files.CsvRows;
import org.tagmata.trial.SteppedTrial;

/**
 * Writes the motion of a trial as CSV in SI units, with a row for its start and one for each
 * physics step.
 */
final class TraceCsv {
  private TraceCsv() {}

  /**
   * Runs a trial to its end and writes its rows.
   *
   * @param step advances the trial by one step
   */
  static void write(Phenotype phenotype, SteppedTrial trial, Runnable step, OutputStream out)
      throws IOException {
    writeRow(header(phenotype), out);
    writeRow(row(trial), out);
    while (!trial.isOver()) {
      step.run();
      writeRow(row(trial), out);
    }
  }

  private static List<String> header(Phenotype phenotype) {
    var anatomy = phenotype.anatomy();
    var names = new ArrayList<>(List.of("time", "scored", "x", "y", "z"));
    for (var part : anatomy.parts()) {
      for (var column : List.of("x", "y", "z", "qw", "qx", "qy", "qz", "contact")) {
        names.add(part.name() + ":" + column);
      }
    }
    for (var joint : anatomy.joints()) {
      for (int i = 0; i < joint.axes(); i++) {
        names.add(
            anatomy.parts().get(joint.part()).name()
                + (anatomy.axes().get(joint.firstAxis() + i).sliding() ? ":travel" : ":angle")
                + (i == 0 ? "" : i + 1));
      }
    }
    anatomy.actuators().forEach(actuator -> names.add(actuator.name() + ":activation"));
    phenotype.nodeNames().forEach(node -> names.add(node + ":signal"));
    return names;
  }

  private static List<Number> row(SteppedTrial trial) {
    var view = trial.view();
    var frame = trial.frame();
    var row = new ArrayList<Number>();
    row.add(frame.time());
    row.add(frame.scored() ? 1 : 0);
    add(row, frame.centre());
    for (int part = 0; part < view.anatomy().parts().size(); part++) {
      var pose = view.pose(part);
      var rotation = pose.rotation();
      add(row, pose.position());
      row.addAll(List.of(rotation.w(), rotation.x(), rotation.y(), rotation.z()));
      row.add(view.touches(part) ? 1 : 0);
    }
    for (int axis = 0; axis < view.anatomy().axes().size(); axis++) {
      row.add(view.position(axis));
    }
    for (int actuator = 0; actuator < view.anatomy().actuators().size(); actuator++) {
      row.add(view.activation(actuator));
    }
    frame.signals().forEach(signal -> row.add(signal.doubleValue()));
    return row;
  }

  private static void add(List<Number> row, Vec3 point) {
    row.addAll(List.of(point.x(), point.y(), point.z()));
  }

  private static void writeRow(List<?> cells, OutputStream out) throws IOException {
    out.write(CsvRows.line(cells).getBytes(StandardCharsets.UTF_8));
  }
}
