package org.tagmata.evolution.internal.vary;

import org.eclipse.emf.ecore.util.EcoreUtil;
import org.tagmata.model.Literal;
import org.tagmata.model.Muscle;
import org.tagmata.model.Segment;
import org.tagmata.model.Tuple;

/**
 * The mutations of a body graph, after Sims (1994). Segments are the graph's nodes and joints its connections. Each constant's argument is its relative frequency.
 */
enum BodyStep implements Edit {
  /**
   * Adds a new segment, and a joint that leads to it.
   */
  ADD_SEGMENT(5) {
    @Override
    public void apply(Draft draft) {
      var parent = draft.pick(draft.segments());
      attach(draft, parent, new Segments(draft).add(false));
    }
  },
  /**
   * Adds a further joint to an existing segment, which gives, for example, a second pair of the same legs.
   */
  ADD_JOINT(3) {
    @Override
    public void apply(Draft draft) {
      var model = draft.pick(draft.joints());
      var child = draft.child(model);
      boolean sibling = draft.random.chance(0.7);
      var parent = sibling ? Draft.parent(model) : draft.pick(draft.segments());
      Draft.require(!draft.below(child, joint -> true).contains(parent));
      if (sibling && !Seats.isOnMidline(model)) {
        var twin = EcoreUtil.copy(model);
        twin.setName(draft.provisional(""));
        parent.getJoints().add(twin);
        if (Syntax.property(twin, "at") instanceof Tuple at) {
          double x = Syntax.coordinate(model, "at", 0) < 0 ? 1 : -1;
          at.getElements().set(0, draft.gene(0.6 * x, x, -1, 1, 1));
        }
        new Seats(draft).fit(twin);
        new Drives(draft).renew(twin);
      } else {
        attach(draft, parent, child);
      }
    }
  },
  /**
   * Adds a joint from a segment to itself, which makes a spine or a jointed limb.
   */
  RECURSE(2) {
    @Override
    public void apply(Draft draft) {
      var segment = draft.pick(draft.segments(), each -> each.getRepeat() == null);
      segment.setRepeat(Syntax.number(2 + draft.random.nextInt(draft.isTrunk(segment) ? 4 : 1)));
      var joints = new Joints(draft);
      var joint = joints.connect(segment, segment);
      new Seats(draft).onward(joint);
      joints.equip(joint);
    }
  },
  /**
   * Makes a recursive chain one link longer or shorter.
   */
  REPEAT(2) {
    @Override
    public void apply(Draft draft) {
      var segment = draft.pick(draft.segments(), each -> each.getRepeat() instanceof Literal);
      segment.setRepeat(
          Syntax.number(Math.max(1, Syntax.value(segment.getRepeat()) + draft.sign())));
    }
  },
  TERMINAL(1) {
    @Override
    public void apply(Draft draft) {
      var joint = draft.pick(draft.joints(), each -> Draft.parent(each).getRepeat() != null);
      Draft.require(!draft.child(joint).equals(Draft.parent(joint)));
      joint.setTerminal(!joint.isTerminal());
    }
  },
  REMOVE_JOINT(3) {
    @Override
    public void apply(Draft draft) {
      Draft.require(draft.joints().size() > 1);
      EcoreUtil.remove(draft.pick(draft.joints()));
    }
  },
  /**
   * Points a joint at another segment.
   */
  REDIRECT(1) {
    @Override
    public void apply(Draft draft) {
      var joint = draft.pick(draft.joints());
      var child = draft.pick(draft.segments(), each -> !each.equals(draft.child(joint)));
      joint.setChild(Syntax.call(child.getName()));
      new Seats(draft).fit(joint);
    }
  },
  /**
   * Turns a limb into a mirrored pair, or a pair into a single limb, so that bilateral symmetry takes one step.
   */
  MIRROR(2) {
    @Override
    public void apply(Draft draft) {
      Draft.require(!draft.creature.isPlanar());
      var joint = draft.pick(draft.joints(), each -> !draft.child(each).equals(Draft.parent(each)));
      var seats = new Seats(draft);
      if (joint.isMirrored()) {
        joint.setMirrored(false);
        if (draft.random.chance(draft.repertoire.symmetry())) {
          seats.midline(joint);
        }
        new Drives(draft).renew(joint);
      } else {
        joint.setMirrored(true);
        if (Seats.isOnMidline(joint)) {
          seats.side(joint);
        }
      }
    }
  },
  /** Moves a limb to another face of its parent. */
  RESEAT(1) {
    @Override
    public void apply(Draft draft) {
      var joint = draft.pick(draft.joints());
      if (joint.isMirrored()) {
        new Seats(draft).side(joint);
      } else {
        new Seats(draft).any(joint);
      }
    }
  },
  RESHAPE(2) {
    @Override
    public void apply(Draft draft) {
      new Segments(draft).reshape(draft.pick(draft.segments()));
    }
  },
  /**
   * Gives a joint a random kind, with new actuators.
   */
  REFIT(2) {
    @Override
    public void apply(Draft draft) {
      new Joints(draft).equip(draft.pick(draft.joints()));
    }
  },
  ADD_MUSCLE(2) {
    @Override
    public void apply(Draft draft) {
      var joint = draft.pick(draft.joints(), each -> Joints.axes(each) > 0);
      var muscle = new Muscles(draft).add(joint);
      new Drives(draft).add(joint, new Drives.Output(muscle.getName(), 0, true));
    }
  },
  REMOVE_MUSCLE(2) {
    @Override
    public void apply(Draft draft) {
      EcoreUtil.remove(draft.pick(Syntax.all(draft.creature, Muscle.class)));
    }
  },
  MOVE_MUSCLE(1) {
    @Override
    public void apply(Draft draft) {
      new Muscles(draft).move(draft.pick(Syntax.all(draft.creature, Muscle.class)));
    }
  };

  private final int share;

  BodyStep(int share) {
    this.share = share;
  }

  @Override
  public int share() {
    return share;
  }

  private static void attach(Draft draft, Segment parent, Segment child) {
    var joints = new Joints(draft);
    var joint = joints.connect(parent, child);
    new Seats(draft).any(joint);
    joints.equip(joint);
  }
}
