package org.tagmata.evolution.internal.structure;

import java.util.HashMap;
import java.util.List;
import org.tagmata.model.Creature;
import org.tagmata.model.Joint;

/**
 * The two ways in which Sims (1994) combines body graphs: crossover and grafting.
 *
 * @param draft the first parent, which becomes the child
 */
record GraphCrossover(OffspringDraft draft) {
  /**
   * Aligns the two lists of segments, and takes one stretch from the donor's. A joint keeps
   * pointing at the same position in the list, or at a random segment if the list is now too short.
   * The donor's model is consumed.
   */
  void cross(Creature donor) {
    ElementNaming.makeNamesProvisional(draft, donor);
    var segments = draft.segments();
    var donorSegments = List.copyOf(donor.getSegments());
    int from = draft.random.nextInt(Math.min(segments.size() + 1, donorSegments.size()));
    int to = from + 1 + draft.random.nextInt(donorSegments.size() - from);
    OffspringDraft.require(from > 0 || to < Math.max(segments.size(), donorSegments.size()));
    var names = new HashMap<String, String>();
    for (int i = 0; i < donorSegments.size(); i++) {
      if (i < segments.size() || i >= to) {
        names.put(
            donorSegments.get(i).getName(),
            (i < segments.size() ? segments.get(i) : draft.pick(segments)).getName());
      }
    }
    ElementNaming.rename(donor, names);
    for (int i = from; i < to; i++) {
      if (i < segments.size()) {
        segments.set(i, donorSegments.get(i));
      } else {
        segments.add(donorSegments.get(i));
      }
    }
    var taken = donorSegments.subList(from, to);
    for (var joint : draft.joints()) {
      if (taken.contains(OffspringDraft.parentOf(joint)) != taken.contains(draft.childOf(joint))) {
        joint.getChild().getArguments().clear();
        new JointPlacer(draft).closeGaps(joint);
      }
    }
    adoptParamsAndCentralNeurons(donor);
  }

  /**
   * Points one joint at a segment of the donor, which brings along all that grows from it. One time
   * in three, a joint of the donor is added instead, as a further limb. The donor's model is
   * consumed.
   */
  void graft(Creature donor) {
    ElementNaming.makeNamesProvisional(draft, donor);
    var hostJoints = draft.joints();
    var hostSegments = List.copyOf(draft.segments());
    var donorJoints = ModelElements.allOfType(donor, Joint.class);
    var donorSegments = List.copyOf(donor.getSegments());
    if (!draft.wiringEvolves) {
      donorSegments.forEach(segment -> segment.getBrains().clear());
    }
    draft.segments().addAll(donorSegments);
    Joint joint;
    if (hostJoints.isEmpty() || draft.random.chance(1.0 / 3)) {
      joint =
          draft.pick(
              donorJoints, each -> !draft.childOf(each).equals(OffspringDraft.parentOf(each)));
      draft.pick(hostSegments).getJoints().add(joint);
      joint.setTerminal(false);
      new ActuatorWiring(draft).rewire(joint);
    } else {
      joint = draft.pick(hostJoints);
      joint.setChild(ModelElements.call(draft.pick(donorSegments).getName()));
    }
    new JointPlacer(draft).closeGaps(joint);
    adoptParamsAndCentralNeurons(donor);
  }

  /** Takes over the donor's params and central neurons, which the new segments may need. */
  private void adoptParamsAndCentralNeurons(Creature donor) {
    var params = draft.creature.getParams();
    for (var param : List.copyOf(donor.getParams())) {
      if (params.stream().noneMatch(each -> each.getName().equals(param.getName()))) {
        params.add(param);
      }
    }
    if (draft.wiringEvolves) {
      donor
          .getBrains()
          .forEach(brain -> draft.brainLines(null).addAll(List.copyOf(brain.getNeurons())));
    }
  }
}
