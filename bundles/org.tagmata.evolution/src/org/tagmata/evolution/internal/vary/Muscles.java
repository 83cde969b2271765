package org.tagmata.evolution.internal.vary;

import java.util.HashSet;
import java.util.List;
import org.tagmata.core.catalog.WordKind;
import org.tagmata.core.internal.grow.Placing;
import org.tagmata.core.internal.grow.Routing;
import org.tagmata.core.internal.value.Params;
import org.tagmata.core.math.Quat;
import org.tagmata.core.math.Vec3;
import org.tagmata.model.Call;
import org.tagmata.model.Joint;
import org.tagmata.model.Literal;
import org.tagmata.model.Muscle;

/**
 * Adds muscles to joints and moves them. Their attachment points and strength are genes, which ordinary mutation then tunes.
 */
record Muscles(Draft draft) {
  /**
   * The names of muscles on each of the {@link #SIDES}, in antagonist pairs.
   */
  private static final List<String> NAMES = List.of("flexor", "extensor", "abductor", "adductor");

  private static final List<Vec3> SIDES =
      List.of(Vec3.Z, new Vec3(0, 0, -1), Vec3.Y, new Vec3(0, -1, 0));

  private static final int MOST_A_JOINT = 6;

  boolean isMuscle(String word) {
    return draft.repertoire.catalog().find(WordKind.MUSCLE, word).isPresent();
  }

  /**
   * Gives a new joint a muscle and its antagonist for each direction in which it bends.
   */
  void addPairs(Joint joint, String word) {
    boolean sideways =
        joint.getType().getArguments().stream().anyMatch(each -> "axis".equals(each.getName()));
    int from = sideways ? 2 : 0;
    int to = sideways || Joints.axes(joint) > 1 ? 4 : 2;
    for (int side = from; side < to; side++) {
      add(joint, word, side);
    }
  }

  /**
   * Adds one muscle on a random side of a joint.
   */
  Muscle add(Joint joint) {
    Draft.require(joint.getMuscles().size() < MOST_A_JOINT);
    return add(joint, draft.pick(draft.repertoire.actuators(), this::isMuscle), anySide());
  }

  /**
   * Attaches both ends of a muscle anew, on a random side.
   */
  void move(Muscle muscle) {
    attach(muscle, (Joint) muscle.eContainer(), anySide());
  }

  /**
   * Returns whether a muscle's name marks it as the second of an antagonist pair.
   */
  static boolean isAntagonist(String name) {
    return name.startsWith("extensor") || name.startsWith("adductor");
  }

  private int anySide() {
    return draft.random.nextInt(draft.creature.isPlanar() ? 2 : SIDES.size());
  }

  private Muscle add(Joint joint, String word, int side) {
    var taken = new HashSet<String>();
    joint.getMuscles().forEach(each -> taken.add(each.getName()));
    joint.getActuators().forEach(each -> taken.add(each.getName()));
    var muscle = Syntax.FACTORY.createMuscle();
    muscle.setName(Naming.free(List.of(NAMES.get(side)), taken));
    muscle.setCall(call(word));
    attach(muscle, joint, side);
    joint.getMuscles().add(muscle);
    return muscle;
  }

  private Call call(String word) {
    var call = Syntax.call(word);
    var declared = draft.repertoire.catalog().get(WordKind.MUSCLE, word);
    if (declared.parameter("strength").isPresent()) {
      // A soft muscle's strength adds bulk that its bones must carry, so it starts slender.
      var strength =
          word.equals(Routing.SOFT)
              ? draft.gene(30, 120, 20, 1500, draft.scale(3))
              : draft.gene(400, 1200, 50, 3000, draft.scale(3));
      call.getArguments().add(Syntax.argument("strength", strength));
    }
    return call;
  }

  /**
   * Attaches a muscle beside the joint on the parent, and on the same side of the child, which gives it a lever arm.
   */
  private void attach(Muscle muscle, Joint joint, int side) {
    var local = SIDES.get(side);
    var outward = rotation(joint).rotate(local);
    var at = Syntax.property(joint, "at") == null ? Vec3.X : vector(joint, "at");
    var from = at.times(0.5).plus(outward.times(0.9));
    boolean level = side < 2 && (draft.creature.isPlanar() || isMedian(joint));
    muscle.setFrom(
        Syntax.tuple(near(from.x()), level ? Syntax.number(0) : near(from.y()), near(from.z())));
    muscle.setTo(
        Syntax.tuple(
            draft.gene(-0.4, 0.4, -0.8, 1, 1), Syntax.number(local.y()), Syntax.number(local.z())));
  }

  private boolean isMedian(Joint joint) {
    return Seats.isOnMidline(joint) && draft.isTrunk(Draft.parent(joint));
  }

  private Literal near(double coordinate) {
    return draft.gene(coordinate - 0.2, coordinate + 0.2, -1, 1, 1);
  }

  private static Quat rotation(Joint joint) {
    var written = Syntax.property(joint, "facing");
    var name = written == null ? "forward" : Params.bareName(written);
    var facing = name == null ? vector(joint, "facing") : Placing.named(name);
    return Quat.facing(facing.length() > 0 ? facing : Vec3.X)
        .times(Quat.rollPitchYaw(vector(joint, "turned").times(Math.PI / 180)));
  }

  private static Vec3 vector(Joint joint, String property) {
    return new Vec3(
        Syntax.coordinate(joint, property, 0),
        Syntax.coordinate(joint, property, 1),
        Syntax.coordinate(joint, property, 2));
  }
}
