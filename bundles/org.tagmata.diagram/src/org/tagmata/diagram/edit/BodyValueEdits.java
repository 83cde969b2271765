package org.tagmata.diagram.edit;

import java.util.Collections;
import java.util.List;
import java.util.Objects;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.catalog.Word;
import org.tagmata.core.catalog.WordKind;
import org.tagmata.core.geometry.SegmentPoint;
import org.tagmata.core.math.Interval;
import org.tagmata.core.math.Vec3;
import org.tagmata.model.Expression;
import org.tagmata.model.Joint;
import org.tagmata.model.Literal;
import org.tagmata.model.Range;
import org.tagmata.model.Reference;
import org.tagmata.model.Sequence;
import org.tagmata.model.Tuple;

/**
 * The edits that change the sizes, places, axes and limits of a body. A joint is named by the id of
 * its edge in the body's diagram. Values are in SI units.
 */
public record BodyValueEdits(ScriptRevision revision) {
  /** Moves a joint on its parent. */
  public void move(String id, SegmentPoint old, SegmentPoint next) {
    setVector(id, "at", old.value(), next.value(), axis -> ValueSpelling.symbolOf(next, axis));
  }

  /** Points a joint's child in another direction. */
  public void face(String id, Vec3 old, Vec3 next) {
    var slot = property(id, "facing");
    var value = slot.value() == null ? null : numbers().resolve(slot.value());
    String text = ValueSpelling.direction(next);
    if (value == null) {
      revision.apply(text.equals("forward") ? List.of() : List.of(slot.write(text)));
    } else if (value instanceof Tuple tuple && (text.startsWith("(") || !isPlain(tuple))) {
      revision.apply(numbers().set(tuple, old, next, axis -> ""));
    } else {
      revision.apply(revision.splicer().replace(value, text));
    }
  }

  /** Changes the roll, pitch and yaw by which a joint's child is turned. */
  public void turn(String id, Vec3 old, Vec3 next) {
    setVector(id, "turned", old, next, axis -> next.get(axis) == 0 ? "" : "deg");
  }

  /**
   * Changes a size of one of a segment's shapes. If the joint that grew the part gives that size,
   * the joint changes, and otherwise the segment.
   *
   * @param id the joint that grew the part, or null for the root
   * @param size the name of a parameter of the shape
   */
  public void resize(@Nullable String id, String segment, int shape, String size, double value) {
    var draft = revision.draft();
    var call =
        draft
            .segment(segment)
            .orElseThrow(EditRefusedException::segmentRemoved)
            .getShapes()
            .get(shape)
            .getCall();
    var word = draft.catalog().get(WordKind.SHAPE, call.getName());
    var parameter = word.parameter(size).orElseThrow();
    var calls = id == null || shape > 0 ? List.of(call) : List.of(joint(id).getChild(), call);
    calls.stream()
        .map(each -> ValueSlot.argument(draft, each, word, parameter).value())
        .filter(Objects::nonNull)
        .findFirst()
        .ifPresent(given -> revision.apply(numbers().set(given, value, "")));
  }

  /** Replaces a joint's type and its arguments by the text of a call. */
  public void setType(String id, String call) {
    revision.apply(revision.splicer().replace(joint(id).getType(), call));
  }

  /** Gives a joint new axes, each of which is a name such as {@code y}, or a vector. */
  public void setAxes(String id, List<String> axes) {
    var slot = argument(id, "axis");
    String text = axes.size() == 1 ? axes.get(0) : axes.toString();
    revision.apply(
        slot.value() == null
            ? slot.write(text)
            : revision.splicer().replace(numbers().resolve(slot.value()), text));
  }

  /**
   * Changes the limits of one axis of a joint.
   *
   * @param parameter {@code limits}, or {@code travel}
   * @param old the present limits of all axes that the parameter covers
   */
  public void setLimits(String id, String parameter, List<Interval> old, int axis, Interval next) {
    String symbol = symbolOf(id, parameter);
    var texts =
        old.stream()
            .map(
                each ->
                    ValueSpelling.quantity(each.low(), symbol)
                        + " .. "
                        + ValueSpelling.quantity(each.high(), symbol))
            .toList();
    var value = valueOfAxis(id, parameter, texts, axis);
    if (!(value instanceof Range range)) {
      throw numbers().formula(value);
    }
    revision.apply(
        NumberRewriter.differ(old.get(axis).low(), next.low())
            ? numbers().set(range.getLow(), next.low(), symbol)
            : numbers().set(range.getHigh(), next.high(), symbol));
  }

  /** Changes the position at which one axis of a joint starts. */
  public void setStart(String id, int axes, int axis, double position) {
    var value = valueOfAxis(id, "start", Collections.nCopies(axes, "0"), axis);
    revision.apply(numbers().set(value, position, symbolOf(id, "start")));
  }

  /** Moves a muscle's first end, which is its point {@code from}, or else its last. */
  public void moveMuscleEnd(
      String id, String name, boolean first, SegmentPoint old, SegmentPoint next) {
    var muscle = BodyStructureEdits.muscle(joint(id), name);
    revision.apply(
        numbers()
            .set(
                first ? muscle.getFrom() : muscle.getTo(),
                old.value(),
                next.value(),
                axis -> ValueSpelling.symbolOf(next, axis)));
  }

  /**
   * Returns the value that a parameter has for one axis. To make that value exist, this first
   * writes a missing parameter, and turns a value that all axes share into a list. A param stays
   * shared, since that is what it is for.
   *
   * @param defaults the text of each axis's value if the parameter is missing
   */
  private Expression valueOfAxis(String id, String parameter, List<String> defaults, int axis) {
    var slot = argument(id, parameter);
    var given = slot.value();
    if (given == null) {
      revision.apply(slot.write(defaults.size() == 1 ? defaults.get(0) : defaults.toString()));
    } else if (defaults.size() > 1 && !(given instanceof Sequence || given instanceof Reference)) {
      revision.apply(
          slot.write(
              Collections.nCopies(defaults.size(), revision.draft().text(given)).toString()));
    }
    var value = numbers().resolve(Objects.requireNonNull(argument(id, parameter).value()));
    return value instanceof Sequence list
        ? numbers().resolve(list.getElements().get(Math.min(axis, list.getElements().size() - 1)))
        : value;
  }

  private void setVector(String id, String name, Vec3 old, Vec3 next, IntFunction<String> symbols) {
    var slot = property(id, name);
    if (slot.value() != null) {
      revision.apply(numbers().set(slot.value(), old, next, symbols));
    } else if (NumberRewriter.differ(next.minus(old).length(), 0)) {
      revision.apply(
          slot.write(
              IntStream.range(0, 3)
                  .mapToObj(axis -> ValueSpelling.quantity(next.get(axis), symbols.apply(axis)))
                  .collect(Collectors.joining(", ", "(", ")"))));
    }
  }

  /** Returns whether a vector holds neither genes nor params, so that nothing is lost with it. */
  private static boolean isPlain(Tuple tuple) {
    return tuple.getElements().stream()
        .allMatch(each -> each instanceof Literal literal && literal.getMin() == null);
  }

  private String symbolOf(String id, String parameter) {
    return TypedValues.impliedUnit(type(id).parameter(parameter).orElseThrow());
  }

  private ValueSlot argument(String id, String parameter) {
    return ValueSlot.argument(
        revision.draft(),
        joint(id).getType(),
        type(id),
        type(id).parameter(parameter).orElseThrow());
  }

  private ValueSlot property(String id, String name) {
    var joint = joint(id);
    return ValueSlot.property(revision.draft(), joint, joint.getProperties(), name);
  }

  private Word type(String id) {
    return revision.draft().catalog().get(WordKind.JOINT, joint(id).getType().getName());
  }

  private Joint joint(String id) {
    return BodyStructureEdits.joint(revision.draft(), id);
  }

  private NumberRewriter numbers() {
    return new NumberRewriter(revision.draft());
  }
}
