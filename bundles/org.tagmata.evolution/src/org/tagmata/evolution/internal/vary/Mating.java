package org.tagmata.evolution.internal.vary;

import java.util.HashMap;
import java.util.List;
import org.tagmata.model.Creature;
import org.tagmata.model.Joint;

/**
 * The two ways in which Sims (1994) combines body graphs: crossover and grafting.
 * @param draft the first parent, which becomes the child
 */
record Mating(Draft draft) {
  /**
   * Aligns the two lists of segments, and takes one stretch from the donor's. A joint keeps pointing at the same position in the list, or at a random segment if the list is now too short. The donor's model is consumed.
   */
  void cross(Creature donor) {
    Naming.estrange(draft, donor);
    var own = draft.segments();
    var theirs = List.copyOf(donor.getSegments());
    int from = draft.random.nextInt(Math.min(own.size() + 1, theirs.size()));
    int to = from + 1 + draft.random.nextInt(theirs.size() - from);
    Draft.require(from > 0 || to < Math.max(own.size(), theirs.size()));
    var names = new HashMap<String, String>();
    for (int i = 0; i < theirs.size(); i++) {
      if (i < own.size() || i >= to) {
        names.put(
            theirs.get(i).getName(), (i < own.size() ? own.get(i) : draft.pick(own)).getName());
      }
    }
    Naming.rename(donor, names);
    for (int i = from; i < to; i++) {
      if (i < own.size()) {
        own.set(i, theirs.get(i));
      } else {
        own.add(theirs.get(i));
      }
    }
    var taken = theirs.subList(from, to);
    for (var joint : draft.joints()) {
      if (taken.contains(Draft.parent(joint)) != taken.contains(draft.child(joint))) {
        joint.getChild().getArguments().clear();
        new Seats(draft).fit(joint);
      }
    }
    adopt(donor);
  }

  /**
   * Points one joint at a segment of the donor, which brings along all that grows from it. One time in three, a joint of the donor is added instead, as a further limb. The donor's model is consumed.
   */
  void graft(Creature donor) {
    Naming.estrange(draft, donor);
    var stock = draft.joints();
    var hosts = List.copyOf(draft.segments());
    var scions = Syntax.all(donor, Joint.class);
    var theirs = List.copyOf(donor.getSegments());
    if (!draft.wired) {
      theirs.forEach(segment -> segment.getBrains().clear());
    }
    draft.segments().addAll(theirs);
    Joint joint;
    if (stock.isEmpty() || draft.random.chance(1.0 / 3)) {
      joint = draft.pick(scions, each -> !draft.child(each).equals(Draft.parent(each)));
      draft.pick(hosts).getJoints().add(joint);
      joint.setTerminal(false);
      new Drives(draft).renew(joint);
    } else {
      joint = draft.pick(stock);
      joint.setChild(Syntax.call(draft.pick(theirs).getName()));
    }
    new Seats(draft).fit(joint);
    adopt(donor);
  }

  /**
   * Takes over the donor's params and central neurons, which the new segments may need.
   */
  private void adopt(Creature donor) {
    var own = draft.creature.getParams();
    for (var param : List.copyOf(donor.getParams())) {
      if (own.stream().noneMatch(each -> each.getName().equals(param.getName()))) {
        own.add(param);
      }
    }
    if (draft.wired) {
      donor.getBrains().forEach(brain -> draft.lines(null).addAll(List.copyOf(brain.getNeurons())));
    }
  }
}
