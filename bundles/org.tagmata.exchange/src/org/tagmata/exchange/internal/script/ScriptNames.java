package org.tagmata.exchange.internal.script;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.tagmata.exchange.internal.robot.DegreeOfFreedom;
import org.tagmata.exchange.internal.robot.RobotLink;
import org.tagmata.exchange.internal.robot.RobotModel;
import org.tagmata.exchange.internal.robot.UniqueNames;

/**
 * The names of an imported creature's segments, joints and axes. They are the model's own names,
 * made unique and quoted where a script requires it.
 */
final class ScriptNames {
  private final Map<RobotLink, String> segments = new HashMap<>();
  private final Map<RobotLink, String> joints = new HashMap<>();
  private final Map<DegreeOfFreedom, String> axes = new HashMap<>();

  ScriptNames(RobotModel robot) {
    var segmentNames = new UniqueNames();
    var jointNames = new UniqueNames();
    for (var link : robot.root.subtree()) {
      segments.put(
          link,
          ScriptLiterals.quoteIfNeeded(
              segmentNames.claim(ScriptLiterals.sanitise(link.name, "body"))));
      if (!link.equals(robot.root)) {
        joints.put(
            link,
            ScriptLiterals.quoteIfNeeded(
                jointNames.claim(ScriptLiterals.sanitise(jointName(link), "link"))));
      }
      var axisNames = new UniqueNames();
      // These names are reserved, since an actuator of such a name would hide the joint's signal.
      Stream.of("angle", "speed", "travel").forEach(axisNames::claim);
      link.dofs.forEach(
          each ->
              axes.put(
                  each,
                  ScriptLiterals.quoteIfNeeded(
                      axisNames.claim(ScriptLiterals.sanitise(each.name, "axis")))));
    }
  }

  String segment(RobotLink link) {
    return Objects.requireNonNull(segments.get(link));
  }

  String joint(RobotLink link) {
    return Objects.requireNonNull(joints.get(link));
  }

  /**
   * Returns the name of an actuator on a joint with several axes, which is that of the model's
   * joint for the axis.
   */
  String axis(DegreeOfFreedom dof) {
    return Objects.requireNonNull(axes.get(dof));
  }

  /**
   * Returns the name for a link's joint. Model joints that merge into one keep the words that they
   * share, so that hip_x and hip_y become hip.
   */
  private static String jointName(RobotLink link) {
    if (!link.jointName.isEmpty() || link.dofs.isEmpty()) {
      return link.jointName.isEmpty() ? link.name : link.jointName;
    }
    var shared = new ArrayList<>(words(link.dofs.get(0)));
    link.dofs.forEach(dof -> shared.retainAll(words(dof)));
    return link.dofs.size() == 1 || shared.isEmpty()
        ? link.dofs.get(0).name
        : String.join("_", commonStem(link.dofs, shared));
  }

  /**
   * Returns the words with which all names start if only their last word differs, and otherwise the
   * shared words.
   */
  private static List<String> commonStem(List<DegreeOfFreedom> dofs, List<String> shared) {
    var stems =
        dofs.stream()
            .map(ScriptNames::words)
            .map(words -> words.subList(0, words.size() - 1))
            .distinct()
            .toList();
    return stems.size() == 1 && !stems.get(0).isEmpty() ? stems.get(0) : shared;
  }

  private static List<String> words(DegreeOfFreedom dof) {
    return List.of(dof.name.split("_", -1));
  }
}
