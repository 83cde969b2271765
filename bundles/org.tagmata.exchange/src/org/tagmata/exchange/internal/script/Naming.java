package org.tagmata.exchange.internal.script;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.tagmata.exchange.internal.robot.Freedom;
import org.tagmata.exchange.internal.robot.Link;
import org.tagmata.exchange.internal.robot.Namer;
import org.tagmata.exchange.internal.robot.Robot;

/**
 * The names of an imported creature's segments, joints and axes. They are the model's own names, made unique and quoted where a script requires it.
 */
final class Naming {
  private final Map<Link, String> segments = new HashMap<>();
  private final Map<Link, String> joints = new HashMap<>();
  private final Map<Freedom, String> axes = new HashMap<>();

  Naming(Robot robot) {
    var segmentNames = new Namer();
    var jointNames = new Namer();
    for (var link : robot.root.all()) {
      segments.put(link, Spelling.name(segmentNames.take(Spelling.plain(link.name, "body"))));
      if (!link.equals(robot.root)) {
        joints.put(link, Spelling.name(jointNames.take(Spelling.plain(jointName(link), "link"))));
      }
      var own = new Namer();
      // These names are reserved, since an actuator of such a name would hide the joint's signal.
      Stream.of("angle", "speed", "travel").forEach(own::take);
      link.freedoms.forEach(
          each -> axes.put(each, Spelling.name(own.take(Spelling.plain(each.name, "axis")))));
    }
  }

  String segment(Link link) {
    return Objects.requireNonNull(segments.get(link));
  }

  String joint(Link link) {
    return Objects.requireNonNull(joints.get(link));
  }

  /**
   * Returns the name of an actuator on a joint with several axes, which is that of the model's joint for the axis.
   */
  String axis(Freedom freedom) {
    return Objects.requireNonNull(axes.get(freedom));
  }

  /**
   * Returns the name for a link's joint. Model joints that merge into one keep the words that they share, so that hip_x and hip_y become hip.
   */
  private static String jointName(Link link) {
    if (!link.joint.isEmpty() || link.freedoms.isEmpty()) {
      return link.joint.isEmpty() ? link.name : link.joint;
    }
    var shared = new ArrayList<>(words(link.freedoms.get(0)));
    link.freedoms.forEach(freedom -> shared.retainAll(words(freedom)));
    return link.freedoms.size() == 1 || shared.isEmpty()
        ? link.freedoms.get(0).name
        : String.join("_", common(link.freedoms, shared));
  }

  /**
   * Returns the words with which all names start if only their last word differs, and otherwise the shared words.
   */
  private static List<String> common(List<Freedom> freedoms, List<String> shared) {
    var stems =
        freedoms.stream()
            .map(Naming::words)
            .map(words -> words.subList(0, words.size() - 1))
            .distinct()
            .toList();
    return stems.size() == 1 && !stems.get(0).isEmpty() ? stems.get(0) : shared;
  }

  private static List<String> words(Freedom freedom) {
    return List.of(freedom.name.split("_", -1));
  }
}
