package org.tagmata.core.internal.brain;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.internal.brain.Endpoint.Sensor;
import org.tagmata.core.internal.brain.Paths.Resolution;
import org.tagmata.core.internal.check.Findings;
import org.tagmata.core.internal.check.Site;
import org.tagmata.core.internal.grow.Node;
import org.tagmata.model.Path;

/**
 * Resolves a path from every copy of the brain that contains it, and reports an error if it is invalid. A path is valid if it names something from at least one copy: the last segment of a chain has no next segment, for example, and reads 0 for it.
 */
record PathCheck(Paths paths, Findings findings) {
  /**
   * Returns the endpoints that a path names from each home, which is a part that holds a copy of the brain.
   */
  List<List<Endpoint>> sources(Path path, List<@Nullable Node> homes) {
    var endpoints = new ArrayList<List<Endpoint>>();
    var furthest = Resolution.failure(0, Set.of());
    boolean named = false;
    boolean failed = false;
    for (var home : homes) {
      var resolution = paths.resolve(path.getSteps(), home);
      endpoints.add(resolution.endpoints());
      named |= !resolution.endpoints().isEmpty();
      if (resolution.failed()) {
        failed = true;
        furthest = furthest.or(resolution);
      } else {
        resolution.links().forEach(findings::add);
      }
    }
    if (failed && !named) {
      report(path, furthest, homes);
    }
    return endpoints;
  }

  /**
   * Returns the actuators that a path names from each home, and reports any endpoint that cannot be driven.
   */
  List<List<Integer>> targets(Path path, List<@Nullable Node> homes) {
    var targets = new ArrayList<List<Integer>>();
    for (var endpoints : sources(path, homes)) {
      var actuators = new ArrayList<Integer>();
      for (var endpoint : endpoints) {
        if (endpoint instanceof Sensor sensor && sensor.signal() == Signal.ACTIVATION) {
          actuators.add(sensor.index());
        } else {
          findings.error(
              Site.of(path),
              "'" + Paths.text(path) + "' can only be read; name an actuator or a muscle to drive");
        }
      }
      targets.add(actuators);
    }
    return targets;
  }

  private void report(Path path, Resolution failure, List<@Nullable Node> homes) {
    var steps = path.getSteps();
    var text = Paths.text(path);
    if (failure.failedAt() >= steps.size()) {
      findings.error(
          Site.of(path),
          "'" + text + "' is not complete; add ." + String.join(" or .", failure.known()));
      return;
    }
    var step = steps.get(failure.failedAt());
    var name = step.getName();
    if (!failure.known().contains(name)) {
      var what = failure.failedAt() == 0 ? "neuron, joint or signal" : "joint, actuator or signal";
      findings.unknown(Site.name(step), what, name, failure.known());
    } else if (step.getIndex() != null) {
      findings.error(
          Site.of(step),
          "there is no %s[%s]; indices count from 1, up to the number of copies or axes"
              .formatted(name, step.getIndex()));
    } else if (failure.failedAt() == steps.size() - 1) {
      var example = homes.contains(null) || steps.size() > 1 ? text : "self";
      findings.error(
          Site.of(path),
          "'" + text + "' is a part; add what to read of it, as in " + example + ".contact");
    } else {
      findings.error(
          Site.name(steps.get(failure.failedAt() + 1)), "nothing can follow '" + name + "'");
    }
  }
}
