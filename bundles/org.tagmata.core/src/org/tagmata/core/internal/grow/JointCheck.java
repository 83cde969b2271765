package org.tagmata.core.internal.grow;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.body.GrownActuator.Kind;
import org.tagmata.core.body.JointKind;
import org.tagmata.core.catalog.WordKind;
import org.tagmata.core.internal.check.Findings;
import org.tagmata.core.internal.check.Site;
import org.tagmata.core.internal.grow.JointPlan.MusclePlan;
import org.tagmata.core.internal.grow.JointPlan.Output;
import org.tagmata.core.internal.grow.SegmentPlan.ShapePlan;
import org.tagmata.core.internal.value.Binder;
import org.tagmata.core.internal.value.Bound;
import org.tagmata.core.internal.value.Matching;
import org.tagmata.model.Actuator;
import org.tagmata.model.Expression;
import org.tagmata.model.Joint;
import org.tagmata.model.Muscle;
import org.tagmata.model.Segment;

/**
 * Checks one joint with its actuators and muscles, and compiles it into a {@link JointPlan}.
 */
final class JointCheck {
  private final Joint joint;
  private final Binder binder;
  private final Findings findings;
  private final List<Output> outputs = new ArrayList<>();
  private final List<MusclePlan> muscles = new ArrayList<>();
  private final Set<String> names = new HashSet<>();
  private boolean whole = true;

  JointCheck(Joint joint, Binder binder) {
    this.joint = joint;
    this.binder = binder;
    this.findings = binder.findings();
  }

  /**
   * Returns the joint's plan, or null after reporting that its type, its child or one of its outputs is invalid.
   */
  @Nullable JointPlan plan(Map<String, Segment> segments, Map<String, List<ShapePlan>> shapes) {
    var type = binder.call(WordKind.JOINT, joint.getType());
    var placing = binder.block("joint", joint.getProperties());
    var childForm = childForm(segments, shapes);
    if (type == null) {
      return null;
    }
    var kind = type.name().equals("fixed") ? null : JointKind.valueOf(upper(type));
    joint.getActuators().forEach(actuator -> add(actuator, JointPlan.axesOf(kind)));
    joint.getMuscles().forEach(this::add);
    var child = joint.getChild().getName();
    return childForm == null || !whole
        ? null
        : new JointPlan(joint, kind, type, placing, child, childForm, outputs, muscles);
  }

  private @Nullable Bound childForm(
      Map<String, Segment> segments, Map<String, List<ShapePlan>> shapes) {
    var call = joint.getChild();
    var child = segments.get(call.getName());
    if (child == null) {
      findings.unknown(Site.name(call), "segment", call.getName(), segments.keySet());
      return null;
    }
    findings.link(Site.name(call), child);
    var own = shapes.getOrDefault(call.getName(), List.of());
    if (own.isEmpty()) {
      return null;
    }
    var form = own.get(0).form();
    return binder.replace(form, Matching.of(form.fixed().word(), call.getArguments(), findings));
  }

  private void add(Actuator actuator, int axes) {
    var call = binder.call(WordKind.ACTUATOR, actuator.getCall());
    if (call == null) {
      whole = false;
      return;
    }
    var site = Site.name(actuator.getCall());
    var name = Objects.requireNonNullElse(actuator.getName(), call.name());
    int only = call.has("axis") ? call.fixed().integer("axis") : 0;
    if (axes == 0 || only > axes) {
      whole = false;
      findings.error(
          site,
          axes == 0
              ? "a fixed joint cannot be driven; make it revolute, or remove the " + call.name()
              : "this joint has no axis " + only + "; its last is " + axes);
      return;
    }
    if (!names.add(name)) {
      findings.error(
          site, "two outputs of this joint are named '" + name + "'; write 'other: ' before one");
    }
    var kind = Kind.valueOf(upper(call));
    for (int axis = 0; axis < axes; axis++) {
      if (only == 0 || only == axis + 1) {
        if (kind != Kind.TORQUE && hasMotor(axis)) {
          findings.error(site, "this axis has a motor or a servo already; remove one of them");
        }
        outputs.add(new Output(actuator, name, kind, call, axis, only == 0 && axes > 1));
      }
    }
  }

  private void add(Muscle muscle) {
    var call = binder.call(WordKind.MUSCLE, muscle.getCall());
    var given = new LinkedHashMap<String, Expression>();
    given.put("from", muscle.getFrom());
    given.put("to", muscle.getTo());
    var ends =
        binder.bind(binder.catalog().get(WordKind.BLOCK, "muscle"), given, Site.name(muscle));
    if (!names.add(muscle.getName())) {
      findings.taken(Site.name(muscle), "muscle or actuator", muscle.getName());
    }
    if (call == null) {
      whole = false;
    } else {
      outputs.add(new Output(muscle, muscle.getName(), Kind.MUSCLE, call, muscles.size(), false));
      muscles.add(new MusclePlan(muscle, call, ends));
    }
  }

  private boolean hasMotor(int axis) {
    return outputs.stream().anyMatch(each -> each.index() == axis && each.kind() != Kind.TORQUE);
  }

  private static String upper(Bound call) {
    return call.name().toUpperCase(Locale.ROOT);
  }
}
