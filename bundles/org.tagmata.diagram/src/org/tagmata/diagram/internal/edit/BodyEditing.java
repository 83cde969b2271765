package org.tagmata.diagram.internal.edit;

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
import org.jspecify.annotations.Nullable;
import org.tagmata.core.catalog.WordKind;
import org.tagmata.diagram.internal.graph.BodyDiagram;
import org.tagmata.diagram.internal.graph.Diagram;
import org.tagmata.diagram.internal.graph.Draft;
import org.tagmata.diagram.internal.graph.Edge;
import org.tagmata.diagram.internal.graph.Node;
import org.tagmata.diagram.internal.graph.Xy;
import org.tagmata.dsl.internal.ide.Edit;
import org.tagmata.dsl.internal.syntax.Names;
import org.tagmata.dsl.internal.syntax.Span;
import org.tagmata.dsl.internal.syntax.Syntax;
import org.tagmata.model.Joint;
import org.tagmata.model.ModelPackage;
import org.tagmata.model.Named;
import org.tagmata.model.Position;
import org.tagmata.model.Segment;

/**
 * The operations of the Body page, on which segments are nodes and joints are edges.
 */
final class BodyEditing implements Editing {
  private static final String HINGE = "revolute";

  @Override
  public Diagram diagram(Draft draft) {
    return draft.body();
  }

  @Override
  public List<Tool> tools(Draft draft) {
    var catalog = draft.catalog();
    return Stream.of(
            Tool.of(catalog, WordKind.SHAPE, Tool.Kind.SHAPE, "Segments"),
            Tool.of(catalog, WordKind.JOINT, Tool.Kind.JOINT, "Joints"),
            Tool.of(catalog, WordKind.ACTUATOR, Tool.Kind.ACTUATOR, "Actuators"),
            Tool.of(catalog, WordKind.MUSCLE, Tool.Kind.MUSCLE, "Muscles"))
        .flatMap(each -> each)
        .toList();
  }

  @Override
  public void add(Revision revision, Tool tool, Xy at, @Nullable String onto) {
    var draft = revision.draft();
    boolean onSegment = draft.body().node(onto).isPresent();
    var joint = (Joint) draft.body().edge(onto).map(Edge::element).orElse(null);
    if (tool.kind() == Tool.Kind.SHAPE || (tool.kind() == Tool.Kind.JOINT && onSegment)) {
      boolean root = draft.creature().getSegments().isEmpty();
      String name = Clipping.fresh(root ? "body" : "limb", Clipping.taken(draft));
      String shape =
          Forms.shape(
              draft
                  .catalog()
                  .get(WordKind.SHAPE, tool.kind() == Tool.Kind.SHAPE ? tool.name() : "capsule"),
              root);
      addSegments(
          revision,
          "segment " + name + ": " + shape + (onSegment || root ? "" : " " + at.written()));
      if (onto != null && onSegment) {
        join(revision, onto, name, tool.kind() == Tool.Kind.JOINT ? tool.name() : HINGE);
      } else {
        revision.selection().add(name);
      }
    } else if (joint == null || onto == null) {
      throw new Refusal(
          tool.kind() == Tool.Kind.JOINT
              ? "Drop a joint on a segment, or on the joint that it replaces."
              : "Drop this on a joint.");
    } else {
      switch (tool.kind()) {
        case JOINT -> Forms.retype(revision, joint, tool.name());
        case MUSCLE -> Forms.addMuscle(revision, joint, tool.name());
        default -> Forms.actuate(revision, joint, tool.name());
      }
      new Pruning(revision).mend();
      revision.selection().add(onto);
    }
  }

  @Override
  public Optional<String> objection(Draft draft, Ends ends, @Nullable String replaced) {
    if (draft.body().node(ends.from()).isEmpty() || draft.body().node(ends.to()).isEmpty()) {
      return Optional.of("That segment is gone.");
    }
    return draft
        .body()
        .edge(replaced)
        .filter(old -> !old.from().equals(ends.from()))
        .map(old -> ((Joint) old.element()).getName())
        .filter(name -> draft.body().has(BodyDiagram.id(ends.from(), name)))
        .map(name -> ends.from() + " has a joint named " + name + " already.");
  }

  @Override
  public void connect(Revision revision, Ends ends, @Nullable String replaced) {
    objection(revision.draft(), ends, replaced)
        .ifPresent(
            reason -> {
              throw new Refusal(reason);
            });
    var old = revision.draft().body().edge(replaced).orElse(null);
    if (old == null) {
      join(revision, ends.from(), ends.to(), HINGE);
    } else {
      var joint = (Joint) old.element();
      var splices = revision.splices();
      // The sizes that the joint gave its old child may mean nothing to the new child, so they are
      // dropped.
      var child =
          old.to().equals(ends.to())
              ? List.<Edit>of()
              : List.of(splices.replace(joint.getChild(), Names.write(ends.to())));
      var edits =
          new ArrayList<>(
              old.from().equals(ends.from())
                  ? child
                  : splices.addLines(
                      segment(revision, ends.from()), splices.outdented(joint, child), false));
      if (!old.from().equals(ends.from())) {
        edits.add(splices.remove(joint));
      }
      revision.apply(edits);
      revision.selection().add(BodyDiagram.id(ends.from(), joint.getName()));
    }
    var target = segment(revision, ends.to());
    if (target.getRepeat() == null
        && leads(revision.draft().body(), ends.to(), ends.from(), new HashSet<>())) {
      revision.apply(Slot.repeat(revision.draft(), target).write("3"));
    }
    new Pruning(revision).mend();
  }

  @Override
  public void delete(Revision revision, Set<String> ids) {
    var draft = revision.draft();
    var edits = new ArrayList<Edit>();
    draft.body().nodes().stream()
        .filter(node -> ids.contains(node.id()))
        .forEach(
            node -> edits.add(revision.splices().remove(Objects.requireNonNull(node.element()))));
    draft.body().edges().stream()
        .filter(edge -> ids.contains(edge.id()) || ids.contains(edge.to()))
        .forEach(edge -> edits.add(revision.splices().remove(edge.element())));
    draft.creature().getCollisions().stream()
        .filter(
            rule ->
                rule.getSecond() != null
                    && Stream.of(rule.getFirst(), rule.getSecond()).anyMatch(ids::contains))
        .forEach(rule -> edits.add(revision.splices().remove(rule)));
    revision.apply(edits);
    new Pruning(revision).mend();
  }

  @Override
  public Optional<String> name(Draft draft, String id) {
    return named(draft, id).map(Named::getName);
  }

  @Override
  public void rename(Revision revision, String id, String name) {
    var edge = revision.draft().body().edge(id);
    revision.rename(
        Syntax.span(
                named(revision.draft(), id).orElseThrow(), ModelPackage.Literals.NAMED__NAME, -1)
            .orElseThrow(),
        name);
    String read = Names.read(name.strip());
    revision.selection().add(edge.map(joint -> BodyDiagram.id(joint.from(), read)).orElse(read));
  }

  @Override
  public void move(Revision revision, Map<String, Xy> places) {
    var edits = new ArrayList<Edit>();
    places.forEach(
        (id, place) -> edits.add(place(revision.splices(), segment(revision, id), place)));
    revision.apply(edits);
  }

  @Override
  public String copy(Draft draft, Map<String, Xy> nodes) {
    var splices = new Splices(draft);
    var segments =
        draft.creature().getSegments().stream()
            .filter(each -> nodes.containsKey(each.getName()))
            .toList();
    return Clipping.params(draft, segments)
        + segments.stream()
            .map(
                each ->
                    splices.outdented(
                            each,
                            List.of(
                                place(
                                    splices,
                                    each,
                                    Objects.requireNonNull(nodes.get(each.getName())))))
                        + "\n")
            .collect(Collectors.joining());
  }

  @Override
  public void paste(Revision revision, String text, Xy at, @Nullable String onto) {
    var clipping = Clipping.read(text, revision.draft());
    var segments = clipping.draft().creature().getSegments();
    if (segments.isEmpty()) {
      throw new Refusal("The clipboard holds no segments.");
    }
    var taken = Clipping.taken(revision.draft());
    var names = new LinkedHashMap<String, String>();
    var positions = new ArrayList<@Nullable Position>();
    for (var segment : segments) {
      names.computeIfAbsent(segment.getName(), name -> Clipping.fresh(name, taken));
      positions.add(segment.getPosition());
    }
    var places = Clipping.places(positions, at);
    var splices = new Splices(clipping.draft());
    var texts = new ArrayList<String>();
    for (var segment : segments) {
      var edits =
          new ArrayList<>(
              List.of(
                  place(splices, segment, places.get(texts.size())),
                  new Edit(
                      Span.of(splices.after(splices.first(segment).end())),
                      Names.write(names.getOrDefault(segment.getName(), "")))));
      for (var joint : segment.getJoints()) {
        String child = names.get(joint.getChild().getName());
        if (child != null) {
          edits.add(new Edit(Span.of(splices.first(joint.getChild())), Names.write(child)));
        } else if (!revision.draft().body().has(joint.getChild().getName())) {
          edits.add(splices.remove(joint));
        }
      }
      texts.add(splices.outdented(segment, edits));
    }
    clipping.addParams(revision);
    addSegments(revision, String.join("\n\n", texts));
    new Pruning(revision).mend();
    revision.selection().addAll(names.values());
  }

  @Override
  public List<Setting> settings(Draft draft, @Nullable String id) {
    return new BodySettings(draft).of(id);
  }

  /**
   * Adds a joint between two segments at the first free preset, with a servo if the joint can move.
   */
  private static void join(Revision revision, String parent, String child, String type) {
    var draft = revision.draft();

    var word = draft.catalog().get(WordKind.JOINT, type);
    boolean turns =
        word.parameter("limits").filter(limits -> limits.fallback() == null).isPresent();
    var owner = segment(revision, parent);
    var place = Attachment.free(draft, owner);
    String name = Clipping.fresh(place.word(), Clipping.taken(draft));
    String block = (place.clauses() + (word.parameters().isEmpty() ? "" : " servo()")).strip();
    String line =
        "joint "
            + name
            + ": "
            + type
            + (turns ? "(limits: -45deg .. 45deg)" : "")
            + " -> "
            + Names.write(child)
            + (block.isEmpty() ? "" : " { " + block + " }");
    revision.apply(revision.splices().addLines(owner, line, false));
    revision.selection().add(BodyDiagram.id(parent, name));
  }

  private static void addSegments(Revision revision, String text) {
    var creature = revision.draft().creature();
    var segments = creature.getSegments();
    revision.apply(
        segments.isEmpty()
            ? revision.splices().addLines(creature, text, true)
            : List.of(revision.splices().addAfter(segments.get(segments.size() - 1), text)));
  }

  private static Edit place(Splices splices, Segment segment, Xy place) {
    return splices.place(
        segment.getPosition(),
        Draft.span(segment.getRepeat() == null ? segment.getShapes().get(0) : segment.getRepeat())
            .end(),
        place);
  }

  /**
   * Returns whether joints lead from one segment to another, by depth-first search. A new joint that closes such a loop needs a {@code repeat} on its child.
   */
  private static boolean leads(Diagram body, String from, String to, Set<String> seen) {
    return from.equals(to)
        || (seen.add(from)
            && body.edges().stream()
                .anyMatch(edge -> edge.from().equals(from) && leads(body, edge.to(), to, seen)));
  }

  private static Segment segment(Revision revision, String id) {
    return (Segment)
        revision
            .draft()
            .body()
            .node(id)
            .map(Node::element)
            .orElseThrow(() -> new Refusal("That segment is gone."));
  }

  private static Optional<Named> named(Draft draft, String id) {
    return draft
        .body()
        .node(id)
        .map(Node::element)
        .or(() -> draft.body().edge(id).map(Edge::element))
        .map(Named.class::cast);
  }
}
