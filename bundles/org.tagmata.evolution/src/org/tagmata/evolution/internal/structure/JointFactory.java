package org.tagmata.evolution.internal.structure;

import java.util.List;
import org.tagmata.model.Call;
import org.tagmata.model.Joint;
import org.tagmata.model.Segment;

/**
 * Makes random joints with their actuators and, if the wiring evolves, the lines that drive them.
 */
record JointFactory(OffspringDraft draft) {
  private static final List<String> PLANAR_KINDS = List.of("fixed", "revolute", "prismatic");
  private static final List<Integer> SWING_LIMITS_DEGREES = List.of(30, 45, 45, 60);

  /** Adds a fixed joint between two segments, whose placement and kind are yet to be chosen. */
  Joint connect(Segment parent, Segment child) {
    var joint = ModelElements.FACTORY.createJoint();
    joint.setName(draft.provisionalName(""));
    joint.setType(ModelElements.call("fixed"));
    joint.setChild(ModelElements.call(child.getName()));
    parent.getJoints().add(joint);
    return joint;
  }

  /** Gives a placed joint a random kind, actuators and wiring, in place of any that it had. */
  void chooseKindAndActuators(Joint joint) {
    var kind =
        draft.pick(
            draft.repertoire.joints(),
            each -> !draft.creature.isPlanar() || PLANAR_KINDS.contains(each));
    var words = draft.repertoire.actuators();
    var word = words.isEmpty() || kind.equals("fixed") ? "" : draft.pick(words);
    joint.setType(jointCall(kind, word));
    joint.getActuators().clear();
    joint.getMuscles().clear();
    var muscles = new MuscleFactory(draft);
    if (muscles.isMuscle(word)) {
      muscles.addAntagonistPairs(joint, word);
    } else if (!word.isEmpty()) {
      var actuator = ModelElements.FACTORY.createActuator();
      actuator.setCall(actuatorCall(word, kind.equals("prismatic")));
      joint.getActuators().add(actuator);
    }
    new ActuatorWiring(draft).rewire(joint);
  }

  static int axisCount(Joint joint) {
    return switch (joint.getType().getName()) {
      case "fixed" -> 0;
      case "universal", "cylindrical" -> 2;
      case "spherical" -> 3;
      default -> 1;
    };
  }

  private Call jointCall(String kind, String actuator) {
    var type = ModelElements.call(kind);
    if (kind.equals("fixed")) {
      return type;
    }
    var arguments = type.getArguments();
    boolean slides = kind.equals("prismatic");
    if (kind.equals("revolute") && !draft.creature.isPlanar() && draft.random.chance(0.35)) {
      arguments.add(ModelElements.argument("axis", ModelElements.reference("height")));
    }
    var travel =
        ModelElements.symmetricRange(ModelElements.toTwoDigits(0.12 * draft.sizeFactor(1)), "");
    if (slides) {
      arguments.add(ModelElements.argument("limits", travel));
    } else if (!actuator.equals("motor")) {
      arguments.add(
          ModelElements.argument(
              "limits", ModelElements.symmetricRange(draft.pick(SWING_LIMITS_DEGREES), "deg")));
    }
    if (kind.equals("cylindrical")) {
      arguments.add(ModelElements.argument("travel", travel));
    }
    if (!actuator.equals("servo") && !actuator.equals("motor")) {
      // A spring and a damper act as ligaments: without them, a limb that only muscles or torques
      // hold would collapse and rattle.
      double factor = slides ? 20 * draft.sizeFactor(2) : draft.sizeFactor(4);
      arguments.add(ModelElements.argument("spring", draft.randomGene(15, 50, 0, 120, factor)));
      arguments.add(
          ModelElements.argument(
              "damping", ModelElements.number(ModelElements.toTwoDigits(factor))));
    }
    return type;
  }

  private Call actuatorCall(String word, boolean slides) {
    var strength =
        draft.randomGene(20, 60, 5, 100, slides ? 5 * draft.sizeFactor(3) : draft.sizeFactor(4));
    var call = ModelElements.call(word);
    call.getArguments()
        .add(ModelElements.argument(word.equals("torque") ? "strength" : "torque", strength));
    if (slides && !word.equals("torque")) {
      call.getArguments().add(ModelElements.argument("speed", ModelElements.number(2)));
    }
    return call;
  }
}
