package org.tagmata.diagram.edit;

import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tagmata.diagram.graph.CreatureDraft;
import org.tagmata.diagram.graph.DiagramPoint;
import org.tagmata.diagram.internal.graph.ItemIds;
import org.tagmata.dsl.ide.ScriptEdit;
import org.tagmata.dsl.syntax.Identifiers;
import org.tagmata.dsl.syntax.ParsedScript;
import org.tagmata.dsl.syntax.TextSpan;
import org.tagmata.model.Brain;
import org.tagmata.model.Joint;
import org.tagmata.model.ModelPackage;
import org.tagmata.model.Muscle;
import org.tagmata.model.Segment;

/**
 * The edits that add limbs and muscles to a body, or remove them, and keep its brain valid. A joint
 * is named by the id of its edge in the body's diagram.
 */
public record BodyStructureEdits(ScriptRevision revision) {
  /** Returns a draft without its brains, which is quicker to compile. */
  public static CreatureDraft withoutBrains(CreatureDraft draft) {
    var splicer = new TextSplicer(draft);
    var edits =
        draft.all(Brain.class).stream()
            .map(brain -> splicer.replace(brain, ""))
            .sorted(Comparator.comparingInt(edit -> edit.span().offset()))
            .toList();
    return edits.isEmpty() ? draft : draft.withText(ScriptEdit.apply(edits, draft.text()));
  }

  /**
   * Adds a segment, and a joint that leads to it.
   *
   * @param name the segment's name, to which a number is appended if it is taken
   * @param definition what follows the name, such as {@code sphere(0.1)}
   */
  public void addLimb(NewJoint joint, String name, String definition) {
    String fresh = FreshNames.unusedIn(revision.draft(), name);
    BodyOperations.addSegments(revision, "segment " + fresh + ": " + definition);
    addJoint(joint, fresh);
    repairBrain();
  }

  /** Sets how often a segment repeats, and adds the joint from it to itself if one is given. */
  public void repeat(String segment, int count, @Nullable NewJoint link) {
    var slot = ValueSlot.repeat(revision.draft(), segment(segment));
    revision.apply(
        slot.value() == null
            ? List.of(slot.write(String.valueOf(count)))
            : new NumberRewriter(revision.draft()).set(slot.value(), count, ""));
    if (link != null) {
      addJoint(link, segment);
    }
    repairBrain();
  }

  /** Adds a copy of a joint, which leads to the same segment, and returns the copy's id. */
  public String duplicate(String id, String name) {
    var joint = joint(revision.draft(), id);
    var splicer = revision.splicer();
    var parent = (Segment) joint.eContainer();
    String fresh = FreshNames.unusedIn(revision.draft(), name);
    var renaming =
        new ScriptEdit(
            ParsedScript.span(joint, ModelPackage.Literals.NAMED__NAME, -1).orElseThrow(),
            Identifiers.quoteIfNeeded(fresh));
    revision.apply(splicer.addLines(parent, splicer.outdented(joint, List.of(renaming)), false));
    repairBrain();
    String copy = ItemIds.joint(parent.getName(), fresh);
    revision.selection().add(copy);
    return copy;
  }

  /** Makes a joint grow a mirrored pair, or a single child. */
  public void setMirrored(String id, boolean mirrored) {
    BodyEdits.setFlag(
        revision, joint(revision.draft(), id), ModelPackage.Literals.JOINT__MIRRORED, mirrored);
    repairBrain();
  }

  /** Removes a joint, and the segments that only grew because of it. */
  public void removeLimb(String id) {
    var draft = revision.draft();
    var joint = joint(draft, id);
    var parent = (Segment) joint.eContainer();
    var ids = reachable(draft, null);
    ids.removeAll(reachable(draft, joint));
    ids.add(id);
    boolean endsChain =
        parent.getJoints().stream()
            .filter(each -> each.getChild().getName().equals(parent.getName()))
            .toList()
            .equals(List.of(joint));
    DiagramOperations.BODY.delete(revision, ids);
    if (endsChain) {
      revision.apply(ValueSlot.repeat(revision.draft(), segment(parent.getName())).removal().get());
      repairBrain();
    }
    var emptied = segment(parent.getName());
    var closer = revision.splicer().lastToken(emptied);
    var opener = revision.splicer().tokenBefore(closer.offset());
    if (closer.is("}")
        && opener.is("{")
        && revision.draft().text().substring(opener.end(), closer.offset()).isBlank()) {
      revision.apply(revision.splicer().remove(TextSpan.of(opener, closer)));
    }
  }

  /**
   * Adds a muscle to a joint.
   *
   * @param definition what follows the name, from the muscle's kind to its last point
   */
  public void addMuscle(String id, String definition) {
    var joint = joint(revision.draft(), id);
    String name = BodyEdits.freshMuscleName(joint);
    revision.apply(revision.splicer().addLines(joint, "muscle " + name + ": " + definition, false));
    repairBrain();
    revision.selection().add(id);
  }

  /** Removes a muscle, together with its wires. */
  public void removeMuscle(String id, String name) {
    revision.apply(revision.splicer().remove(muscle(joint(revision.draft(), id), name)));
    repairBrain();
  }

  /**
   * Replaces the trunk's first shape by a new one of another kind, or starts the body if it has no
   * segment yet.
   */
  public void setShape(String segment, String shape) {
    if (revision.draft().creature().getSegments().isEmpty()) {
      var tool = new PaletteTool(PaletteTool.Kind.SHAPE, "", shape, "", "");
      DiagramOperations.BODY.add(revision, tool, DiagramPoint.ZERO, null);
    } else if (!segment(segment).getShapes().get(0).getCall().getName().equals(shape)) {
      BodyEdits.replaceShape(
          revision, segment(segment).getShapes().get(0), ShapeCalls.atUsualSize(shape, true));
    }
  }

  static Joint joint(CreatureDraft draft, String id) {
    for (var segment : draft.creature().getSegments()) {
      for (var joint : segment.getJoints()) {
        if (ItemIds.joint(segment.getName(), joint.getName()).equals(id)) {
          return joint;
        }
      }
    }
    throw new EditRefusedException("That joint is no longer in the script.");
  }

  static Muscle muscle(Joint joint, String name) {
    return joint.getMuscles().stream()
        .filter(each -> each.getName().equals(name))
        .findFirst()
        .orElseThrow(() -> new EditRefusedException("That muscle is no longer in the script."));
  }

  private void addJoint(NewJoint joint, String child) {
    String name = FreshNames.unusedIn(revision.draft(), joint.name());
    revision.apply(
        revision
            .splicer()
            .addLines(
                segment(joint.parent()),
                joint.toScript(Identifiers.quoteIfNeeded(name), child),
                false));
    revision.selection().add(ItemIds.joint(joint.parent(), name));
  }

  /** Returns the names of the segments to which joints lead from the root, but for one joint. */
  private static Set<String> reachable(CreatureDraft draft, @Nullable Joint skipped) {
    var found = new HashSet<String>();
    var pending = new ArrayDeque<Segment>(List.of(draft.creature().getSegments().get(0)));
    while (!pending.isEmpty()) {
      var segment = pending.remove();
      if (found.add(segment.getName())) {
        segment.getJoints().stream()
            .filter(joint -> joint != skipped)
            .forEach(joint -> draft.segment(joint.getChild().getName()).ifPresent(pending::add));
      }
    }
    return found;
  }

  private Segment segment(String name) {
    return revision.draft().segment(name).orElseThrow(EditRefusedException::segmentRemoved);
  }

  private void repairBrain() {
    new BrainRepair(revision).repair();
  }
}
