package org.tagmata.physics.lanes.internal;

import java.util.List;
import java.util.stream.IntStream;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.body.RigidBody;
import org.tagmata.core.engine.CreatureState;
import org.tagmata.core.internal.physics.Compliance;
import org.tagmata.core.math.Vec3;

/**
 * A spring muscle in every lane: a soft contact without friction, which pulls its ends together.
 */
final class Muscle {
  private final Stock stock;
  private final int index;
  private final CreatureState[] states;
  private final Compliance compliance;
  private final Patch patch;
  private final Contact contact;

  /** The joint that it spans, if just one, and all the creature's axes. */
  private final int joint;

  private final List<Freedom> axes;

  Muscle(Stock stock, int index, List<Body> bodies, List<Freedom> axes, CreatureState[] states) {
    this.stock = stock;
    this.index = index;
    this.axes = axes;
    this.states = states;
    var plan = stock.plan().muscles().get(index);
    compliance = new Compliance(stock.step());
    patch = new Patch(stock.lanes(), bodies.get(plan.toBody()), bodies.get(plan.fromBody()));
    contact = new Contact(stock, stock.lanes().table(Coulomb.LAYOUT), patch.carrier, false);
    patch.contacts.add(contact);
    stock.describe((lane, anatomy) -> contact.describe(lane, 0, anatomy.mass(), stock.step()));
    var joints = stock.plan().joints();
    int parent = Math.min(plan.fromBody(), plan.toBody());
    int child = Math.max(plan.fromBody(), plan.toBody());
    joint =
        IntStream.range(0, joints.size())
            .filter(i -> joints.get(i).parentBody() == parent && joints.get(i).childBody() == child)
            .findFirst()
            .orElse(-1);
  }

  /** About how fast a unit of effort along a motion accelerates a body, were it free. */
  static double mobility(RigidBody body, Vec3 linear, Vec3 angular) {
    double square = angular.dot(angular);
    double moment = angular.dot(body.inertia().times(angular));
    return linear.dot(linear) / body.mass() + (moment > 0 ? square * square / moment : 0);
  }

  /** Puts it on the agenda if it pulls in any lane. */
  void prepare(Agenda agenda, boolean[] alive) {
    contact.table.fill(Contact.GAP, Contact.NONE);
    boolean any = false;
    for (int lane = 0; lane < states.length; lane++) {
      any |= alive[lane] && prepare(lane, stock.anatomies().get(lane), states[lane]);
    }
    agenda.add(patch, any ? 1 : 0);
  }

  private boolean prepare(int lane, Anatomy anatomy, CreatureState state) {
    var muscle = anatomy.muscles().get(index);
    double length = state.length[index];
    double tension = muscle.tension(state.activation[index], length, 0);
    state.tension[index] = tension;
    if (tension == 0 || muscle.fromBody() == muscle.toBody()) {
      return false;
    }
    var from = state.bodyPose(muscle.fromBody());
    var to = state.bodyPose(muscle.toBody());
    var start = from.apply(muscle.from());
    var end = to.apply(muscle.to());
    var along = end.minus(start).unit();
    double speed = 0;
    double mobility = 0;
    for (int body : new int[] {muscle.toBody(), muscle.fromBody()}) {
      var pose = body == muscle.toBody() ? to : from;
      var lever = end.minus(pose.position()).cross(along);
      double own = along.dot(state.bodyVelocity(body)) + lever.dot(state.bodySpin(body));
      speed += body == muscle.toBody() ? own : -own;
      mobility +=
          mobility(anatomy.bodies().get(body), along, pose.rotation().inverse().rotate(lever));
    }
    compliance.ofMuscle(muscle, state.activation[index], length, speed, mobility);
    double haste = -compliance.force() / compliance.resistance();
    if (!Double.isFinite(haste)) {
      return false;
    }
    var root = stock.root().table;
    var origin =
        new Vec3(
            root.get(Body.POSITION.x(), lane),
            root.get(Body.POSITION.y(), lane),
            root.get(Body.POSITION.z(), lane));
    contact.table.set(Contact.ARM, lane, end.minus(origin));
    contact.table.set(Contact.NORMAL, lane, along.times(-1));
    contact.table.set(Contact.GAP, lane, 0);
    contact.table.set(Contact.HASTE, lane, haste);
    contact.table.set(Contact.FIRMNESS, lane, stock.step() * compliance.resistance());
    if (joint >= 0) {
      var grown = anatomy.joints().get(joint);
      var anchor =
          state
              .bodyPose(grown.childBody())
              .apply(Linkage.fromCentre(grown, grown.childBody(), anatomy));
      double levers = start.minus(anchor).length() * end.minus(anchor).length();
      // Its line turns as the joint moves, which acts as a spring that the answer must know of.
      for (int i = grown.firstAxis(); i < grown.firstAxis() + grown.axes(); i++) {
        var table = axes.get(i).table;
        double brace = tension / length * (anatomy.axes().get(i).sliding() ? 1 : levers);
        table.set(Drive.BRACE, lane, table.get(Drive.BRACE, lane) + brace);
      }
    }
    return true;
  }

  /** Writes a lane's length and pull, once its state holds the new poses. */
  void report(int lane) {
    var muscle = stock.anatomies().get(lane).muscles().get(index);
    var state = states[lane];
    var start = state.bodyPose(muscle.fromBody()).apply(muscle.from());
    state.length[index] = state.bodyPose(muscle.toBody()).apply(muscle.to()).minus(start).length();
    if (muscle.fromBody() != muscle.toBody()) {
      state.tension[index] = contact.table.get(Contact.LOAD, lane) / stock.step();
    }
  }
}
