package org.tagmata.diagram.edit;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.catalog.WordKind;
import org.tagmata.diagram.edit.DiagramOperations.EdgeEnds;
import org.tagmata.diagram.graph.CreatureDraft;
import org.tagmata.diagram.graph.Diagram;
import org.tagmata.diagram.graph.DiagramEdge;
import org.tagmata.diagram.graph.DiagramNode;
import org.tagmata.diagram.graph.DiagramPoint;
import org.tagmata.diagram.internal.graph.ItemIds;
import org.tagmata.dsl.ide.ScriptEdit;
import org.tagmata.dsl.syntax.Identifiers;
import org.tagmata.dsl.syntax.ParsedScript;
import org.tagmata.dsl.syntax.TextSpan;
import org.tagmata.model.Joint;
import org.tagmata.model.ModelPackage;
import org.tagmata.model.Muscle;
import org.tagmata.model.Named;
import org.tagmata.model.Position;
import org.tagmata.model.Segment;
import org.tagmata.model.Tendon;

/** The operations of the Body page, on which segments are nodes and joints are edges. */
final class BodyOperations implements DiagramOperations {
  private static final String DEFAULT_JOINT_TYPE = "revolute";

  @Override
  public Diagram diagram(CreatureDraft draft) {
    return draft.body();
  }

  @Override
  public List<PaletteTool> tools(CreatureDraft draft) {
    var catalog = draft.catalog();
    return Stream.of(
            PaletteTool.forWords(catalog, WordKind.SHAPE, PaletteTool.Kind.SHAPE, "Segments"),
            PaletteTool.forWords(catalog, WordKind.JOINT, PaletteTool.Kind.JOINT, "Joints"),
            PaletteTool.forWords(
                catalog, WordKind.ACTUATOR, PaletteTool.Kind.ACTUATOR, "Actuators"),
            PaletteTool.forWords(catalog, WordKind.MUSCLE, PaletteTool.Kind.MUSCLE, "Muscles"))
        .flatMap(each -> each)
        .toList();
  }

  @Override
  public void add(
      ScriptRevision revision, PaletteTool tool, DiagramPoint at, @Nullable String onto) {
    var draft = revision.draft();
    boolean onSegment = draft.body().node(onto).isPresent();
    var joint = (Joint) draft.body().edge(onto).map(DiagramEdge::element).orElse(null);
    if (tool.kind() == PaletteTool.Kind.SHAPE
        || (tool.kind() == PaletteTool.Kind.JOINT && onSegment)) {
      boolean isRoot = draft.creature().getSegments().isEmpty();
      String name = FreshNames.unusedIn(draft, isRoot ? "body" : "limb");
      String shape =
          ShapeCalls.atUsualSize(
              tool.kind() == PaletteTool.Kind.SHAPE ? tool.name() : "capsule", isRoot);
      addSegments(
          revision,
          "segment " + name + ": " + shape + (onSegment || isRoot ? "" : " " + at.toScript()));
      if (onto != null && onSegment) {
        addJoint(
            revision,
            onto,
            name,
            tool.kind() == PaletteTool.Kind.JOINT ? tool.name() : DEFAULT_JOINT_TYPE);
      } else {
        revision.selection().add(name);
      }
    } else if (joint == null || onto == null) {
      throw new EditRefusedException(
          tool.kind() == PaletteTool.Kind.JOINT
              ? "Drop a joint on a segment, or on the joint that it replaces."
              : "Drop this on a joint.");
    } else {
      switch (tool.kind()) {
        case JOINT -> BodyEdits.changeJointType(revision, joint, tool.name());
        case MUSCLE -> BodyEdits.addMuscle(revision, joint, tool.name());
        default -> BodyEdits.setActuator(revision, joint, tool.name());
      }
      new BrainRepair(revision).repair();
      revision.selection().add(onto);
    }
  }

  @Override
  public Optional<String> whyCannotConnect(
      CreatureDraft draft, EdgeEnds ends, @Nullable String replaced) {
    if (draft.body().node(ends.from()).isEmpty() || draft.body().node(ends.to()).isEmpty()) {
      return Optional.of(EditRefusedException.SEGMENT_REMOVED);
    }
    return draft
        .body()
        .edge(replaced)
        .filter(old -> !old.from().equals(ends.from()))
        .map(old -> ((Joint) old.element()).getName())
        .filter(name -> draft.body().has(ItemIds.joint(ends.from(), name)))
        .map(name -> ends.from() + " has a joint named " + name + " already.");
  }

  @Override
  public void connect(ScriptRevision revision, EdgeEnds ends, @Nullable String replaced) {
    whyCannotConnect(revision.draft(), ends, replaced)
        .ifPresent(
            reason -> {
              throw new EditRefusedException(reason);
            });
    var old = revision.draft().body().edge(replaced).orElse(null);
    if (old == null) {
      addJoint(revision, ends.from(), ends.to(), DEFAULT_JOINT_TYPE);
    } else {
      var joint = (Joint) old.element();
      var splicer = revision.splicer();
      // The sizes that the joint gave its old child may mean nothing to the new child, so they are
      // dropped.
      var child =
          old.to().equals(ends.to())
              ? List.<ScriptEdit>of()
              : List.of(splicer.replace(joint.getChild(), Identifiers.quoteIfNeeded(ends.to())));
      var edits =
          new ArrayList<>(
              old.from().equals(ends.from())
                  ? child
                  : splicer.addLines(
                      segment(revision, ends.from()), splicer.outdented(joint, child), false));
      if (!old.from().equals(ends.from())) {
        edits.add(splicer.remove(joint));
      }
      revision.apply(edits);
      revision.selection().add(ItemIds.joint(ends.from(), joint.getName()));
    }
    var target = segment(revision, ends.to());
    if (target.getRepeat() == null
        && isReachable(revision.draft().body(), ends.to(), ends.from(), new HashSet<>())) {
      revision.apply(ValueSlot.repeat(revision.draft(), target).write("3"));
    }
    new BrainRepair(revision).repair();
  }

  @Override
  public void delete(ScriptRevision revision, Set<String> ids) {
    var draft = revision.draft();
    var edits = new ArrayList<ScriptEdit>();
    draft.body().nodes().stream()
        .filter(node -> ids.contains(node.id()))
        .forEach(
            node -> edits.add(revision.splicer().remove(Objects.requireNonNull(node.element()))));
    draft.body().edges().stream()
        .filter(edge -> ids.contains(edge.id()) || ids.contains(edge.to()))
        .forEach(edge -> edits.add(revision.splicer().remove(edge.element())));
    draft.creature().getCollisions().stream()
        .filter(
            rule ->
                rule.getSecond() != null
                    && Stream.of(rule.getFirst(), rule.getSecond()).anyMatch(ids::contains))
        .forEach(rule -> edits.add(revision.splicer().remove(rule)));
    revision.apply(edits);
    if (draft.errors().isEmpty()) {
      removeLooseMusclesAndTendons(revision);
    }
    new BrainRepair(revision).repair();
  }

  @Override
  public Optional<String> editableName(CreatureDraft draft, String id) {
    return namedElement(draft, id).map(Named::getName);
  }

  @Override
  public void rename(ScriptRevision revision, String id, String name) {
    var edge = revision.draft().body().edge(id);
    revision.rename(
        ParsedScript.span(
                namedElement(revision.draft(), id).orElseThrow(),
                ModelPackage.Literals.NAMED__NAME,
                -1)
            .orElseThrow(),
        name);
    String read = Identifiers.unquote(name.strip());
    revision.selection().add(edge.map(joint -> ItemIds.joint(joint.from(), read)).orElse(read));
  }

  @Override
  public void move(ScriptRevision revision, Map<String, DiagramPoint> places) {
    var edits = new ArrayList<ScriptEdit>();
    places.forEach(
        (id, place) -> edits.add(positionEdit(revision.splicer(), segment(revision, id), place)));
    revision.apply(edits);
  }

  @Override
  public void clearPositions(ScriptRevision revision) {
    revision.apply(
        revision.draft().creature().getSegments().stream()
            .map(Segment::getPosition)
            .filter(Objects::nonNull)
            .map(revision.splicer()::remove)
            .toList());
  }

  @Override
  public String copy(CreatureDraft draft, Map<String, DiagramPoint> nodes) {
    var splicer = new TextSplicer(draft);
    var segments =
        draft.creature().getSegments().stream()
            .filter(each -> nodes.containsKey(each.getName()))
            .toList();
    return ClipboardScript.usedParamsText(draft, segments)
        + segments.stream()
            .map(
                each ->
                    splicer.outdented(
                            each,
                            List.of(
                                positionEdit(
                                    splicer,
                                    each,
                                    Objects.requireNonNull(nodes.get(each.getName())))))
                        + "\n")
            .collect(Collectors.joining());
  }

  @Override
  public void paste(ScriptRevision revision, String text, DiagramPoint at, @Nullable String onto) {
    var clipboard = ClipboardScript.read(text, revision.draft());
    var segments = clipboard.draft().creature().getSegments();
    if (segments.isEmpty()) {
      throw new EditRefusedException("The clipboard holds no segments.");
    }
    var taken = FreshNames.takenIn(revision.draft());
    var names = new LinkedHashMap<String, String>();
    var positions = new ArrayList<@Nullable Position>();
    for (var segment : segments) {
      names.computeIfAbsent(segment.getName(), name -> FreshNames.claim(name, taken));
      positions.add(segment.getPosition());
    }
    var places = ClipboardScript.pastePositions(positions, at);
    var splicer = new TextSplicer(clipboard.draft());
    var texts = new ArrayList<String>();
    for (var segment : segments) {
      var edits =
          new ArrayList<>(
              List.of(
                  positionEdit(splicer, segment, places.get(texts.size())),
                  new ScriptEdit(
                      TextSpan.of(splicer.tokenAfter(splicer.firstToken(segment).end())),
                      Identifiers.quoteIfNeeded(names.getOrDefault(segment.getName(), "")))));
      for (var joint : segment.getJoints()) {
        String child = names.get(joint.getChild().getName());
        if (child != null) {
          edits.add(
              new ScriptEdit(
                  TextSpan.of(splicer.firstToken(joint.getChild())),
                  Identifiers.quoteIfNeeded(child)));
        } else if (!revision.draft().body().has(joint.getChild().getName())) {
          edits.add(splicer.remove(joint));
        }
      }
      texts.add(splicer.outdented(segment, edits));
    }
    clipboard.addMissingParams(revision);
    addSegments(revision, String.join("\n\n", texts));
    new BrainRepair(revision).repair();
    revision.selection().addAll(names.values());
  }

  @Override
  public List<DiagramSetting> settings(CreatureDraft draft, @Nullable String id) {
    return new BodyPageSettings(draft).forItem(id);
  }

  /**
   * Adds a joint between two segments at the first free preset, with a servo if the joint can move.
   */
  private static void addJoint(ScriptRevision revision, String parent, String child, String type) {
    var draft = revision.draft();

    var word = draft.catalog().get(WordKind.JOINT, type);
    boolean needsLimits =
        word.parameter("limits").filter(limits -> limits.fallback() == null).isPresent();
    var owner = segment(revision, parent);
    var preset = AttachmentPreset.firstFree(draft, owner);
    String name = FreshNames.unusedIn(draft, preset.defaultJointName());
    String block = (preset.clauses() + (word.parameters().isEmpty() ? "" : " servo()")).strip();
    String line =
        "joint "
            + name
            + ": "
            + type
            + (needsLimits ? "(limits: -45deg .. 45deg)" : "")
            + " -> "
            + Identifiers.quoteIfNeeded(child)
            + (block.isEmpty() ? "" : " { " + block + " }");
    revision.apply(revision.splicer().addLines(owner, line, false));
    revision.selection().add(ItemIds.joint(parent, name));
  }

  static void addSegments(ScriptRevision revision, String text) {
    var creature = revision.draft().creature();
    var segments = creature.getSegments();
    revision.apply(
        segments.isEmpty()
            ? revision.splicer().addLines(creature, text, true)
            : List.of(revision.splicer().addAfter(segments.get(segments.size() - 1), text)));
  }

  /** Removes the muscles and tendons that have errors, because a part that they name has gone. */
  private static void removeLooseMusclesAndTendons(ScriptRevision revision) {
    var draft = revision.draft();
    revision.apply(
        Stream.<EObject>concat(draft.all(Muscle.class).stream(), draft.all(Tendon.class).stream())
            .filter(
                each ->
                    draft.errors().stream()
                        .anyMatch(error -> CreatureDraft.span(each).touches(error.offset())))
            .map(revision.splicer()::remove)
            .toList());
  }

  private static ScriptEdit positionEdit(TextSplicer splicer, Segment segment, DiagramPoint place) {
    return splicer.setPosition(
        segment.getPosition(),
        CreatureDraft.span(
                segment.getRepeat() == null ? segment.getShapes().get(0) : segment.getRepeat())
            .end(),
        place);
  }

  /**
   * Returns whether joints lead from one segment to another, by depth-first search. A new joint
   * that closes such a loop needs a {@code repeat} on its child.
   */
  private static boolean isReachable(Diagram body, String from, String to, Set<String> seen) {
    return from.equals(to)
        || (seen.add(from)
            && body.edges().stream()
                .anyMatch(
                    edge -> edge.from().equals(from) && isReachable(body, edge.to(), to, seen)));
  }

  private static Segment segment(ScriptRevision revision, String id) {
    return (Segment)
        revision
            .draft()
            .body()
            .node(id)
            .map(DiagramNode::element)
            .orElseThrow(EditRefusedException::segmentRemoved);
  }

  private static Optional<Named> namedElement(CreatureDraft draft, String id) {
    return draft
        .body()
        .node(id)
        .map(DiagramNode::element)
        .or(() -> draft.body().edge(id).map(DiagramEdge::element))
        .map(Named.class::cast);
  }
}
