package org.tagmata.exchange.internal;

import java.util.LinkedHashSet;
import java.util.List;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.engine.Landscape;
import org.tagmata.exchange.internal.mjcf.MjcfWriter;
import org.tagmata.exchange.internal.robot.Dissection;
import org.tagmata.exchange.internal.urdf.UrdfWriter;

/** The formats in which other simulators take a creature's body. */
public enum RobotFormat {
  MJCF(".xml"),
  URDF(".urdf");

  /** A file's text, and what of the creature it does not hold. */
  public record Exported(String text, List<String> warnings) {}

  private final String extension;

  RobotFormat(String extension) {
    this.extension = extension;
  }

  public String extension() {
    return extension;
  }

  /** Writes a body at rest. MJCF holds the landscape too. */
  public Exported write(Anatomy anatomy, Landscape landscape) {
    var robot = Dissection.of(anatomy, landscape);
    var warnings = new LinkedHashSet<String>();
    if (this == MJCF && anatomy.hasSoftMuscles()) {
      warnings.add(
          "soft muscles become straight tendons that pull about as hard, without their mass");
    }
    var text = this == MJCF ? MjcfWriter.write(robot, warnings) : UrdfWriter.write(robot, warnings);
    return new Exported(text, List.copyOf(warnings));
  }
}
