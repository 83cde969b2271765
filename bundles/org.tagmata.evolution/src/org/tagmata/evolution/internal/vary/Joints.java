package org.tagmata.evolution.internal.vary;

import java.util.List;
import org.tagmata.model.Call;
import org.tagmata.model.Joint;
import org.tagmata.model.Segment;

/**
 * Makes random joints with their actuators and, if the wiring evolves, the lines that drive them.
 */
record Joints(Draft draft) {
  private static final List<String> PLANAR = List.of("fixed", "revolute", "prismatic");
  private static final List<Integer> SWINGS = List.of(30, 45, 45, 60);

  /**
   * Adds a fixed joint between two segments, whose placement and kind are yet to be chosen.
   */
  Joint connect(Segment parent, Segment child) {
    var joint = Syntax.FACTORY.createJoint();
    joint.setName(draft.provisional(""));
    joint.setType(Syntax.call("fixed"));
    joint.setChild(Syntax.call(child.getName()));
    parent.getJoints().add(joint);
    return joint;
  }

  /**
   * Gives a placed joint a random kind, actuators and wiring, in place of any that it had.
   */
  void equip(Joint joint) {
    var kind =
        draft.pick(
            draft.repertoire.joints(), each -> !draft.creature.isPlanar() || PLANAR.contains(each));
    var words = draft.repertoire.actuators();
    var word = words.isEmpty() || kind.equals("fixed") ? "" : draft.pick(words);
    joint.setType(type(kind, word));
    joint.getActuators().clear();
    joint.getMuscles().clear();
    var muscles = new Muscles(draft);
    if (muscles.isMuscle(word)) {
      muscles.addPairs(joint, word);
    } else if (!word.isEmpty()) {
      var actuator = Syntax.FACTORY.createActuator();
      actuator.setCall(actuator(word, kind.equals("prismatic")));
      joint.getActuators().add(actuator);
    }
    new Drives(draft).renew(joint);
  }

  static int axes(Joint joint) {
    return switch (joint.getType().getName()) {
      case "fixed" -> 0;
      case "universal", "cylindrical" -> 2;
      case "spherical" -> 3;
      default -> 1;
    };
  }

  private Call type(String kind, String actuator) {
    var type = Syntax.call(kind);
    if (kind.equals("fixed")) {
      return type;
    }
    var arguments = type.getArguments();
    boolean slides = kind.equals("prismatic");
    if (kind.equals("revolute") && !draft.creature.isPlanar() && draft.random.chance(0.35)) {
      arguments.add(Syntax.argument("axis", Syntax.word("height")));
    }
    var travel = Syntax.around(Syntax.rounded(0.12 * draft.scale(1)), "");
    if (slides) {
      arguments.add(Syntax.argument("limits", travel));
    } else if (!actuator.equals("motor")) {
      arguments.add(Syntax.argument("limits", Syntax.around(draft.pick(SWINGS), "deg")));
    }
    if (kind.equals("cylindrical")) {
      arguments.add(Syntax.argument("travel", travel));
    }
    if (!actuator.equals("servo") && !actuator.equals("motor")) {
      // A spring and a damper act as ligaments: without them, a limb that only muscles or torques
      // hold would collapse and rattle.
      double factor = slides ? 20 * draft.scale(2) : draft.scale(4);
      arguments.add(Syntax.argument("spring", draft.gene(15, 50, 0, 120, factor)));
      arguments.add(Syntax.argument("damping", Syntax.number(Syntax.rounded(factor))));
    }
    return type;
  }

  private Call actuator(String word, boolean slides) {
    var strength = draft.gene(20, 60, 5, 100, slides ? 5 * draft.scale(3) : draft.scale(4));
    var call = Syntax.call(word);
    call.getArguments()
        .add(Syntax.argument(word.equals("torque") ? "strength" : "torque", strength));
    if (slides && !word.equals("torque")) {
      call.getArguments().add(Syntax.argument("speed", Syntax.number(2)));
    }
    return call;
  }
}
