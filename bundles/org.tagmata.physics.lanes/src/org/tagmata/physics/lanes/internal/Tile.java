package org.tagmata.physics.lanes.internal;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.tagmata.core.engine.CreatureState;
import org.tagmata.core.engine.World;
import org.tagmata.physics.lanes.internal.kernel.Call;
import org.tagmata.physics.lanes.internal.kernel.Lanes;
import org.tagmata.physics.lanes.internal.kernel.Table;

/** Worlds of one body plan that are stepped as one, each in a lane. */
final class Tile {

  private final Table common;
  private final boolean[] alive;
  private final Figure[] figures;
  private final Encounters encounters;
  private final Equations equations;
  private final Agenda agenda = new Agenda();
  private final List<Call> preparing = new ArrayList<>();
  private final List<Call> aiming = new ArrayList<>();
  private final List<Call> weighing = new ArrayList<>();
  private final List<Walker> drives = new ArrayList<>();
  private final List<Call> advancing = new ArrayList<>();
  private final Call pace;
  private final Call solved;
  private final Call judge;
  private final List<Call> alone;
  private int living;

  /** Takes at most as many worlds as there are lanes. */
  Tile(Lanes lanes, List<World> worlds, double step) {
    common = lanes.table(Common.LAYOUT);
    living = worlds.size();
    alive = new boolean[living];
    Arrays.fill(alive, true);
    for (int lane = 0; lane < living; lane++) {
      Common.describe(common, lane, worlds.get(lane), step);
    }
    var root = new Body(lanes, common);
    var freedoms = new ArrayList<Freedom>();
    figures = new Figure[worlds.get(0).creatures().size()];
    preparing.add(lanes.call(Common.BEGIN, common));
    for (int i = 0; i < figures.length; i++) {
      int creature = i;
      var occupants = worlds.stream().map(world -> world.creatures().get(creature)).toList();
      var stock =
          new Stock(
              lanes, common, root, occupants.stream().map(World.Occupant::anatomy).toList(), step);
      figures[i] =
          new Figure(
              stock, occupants.stream().map(World.Occupant::start).toList(), freedoms, i == 0);
      for (var body : figures[i].bodies) {
        preparing.add(body.prepare);
        weighing.add(body.weigh);
        advancing.add(body.advance);
      }
      for (var axis : figures[i].axes) {
        aiming.add(lanes.call(Drive.PREPARE, axis.table, common));
        drives.add(Drive.walker(lanes, axis.table, common));
      }
    }
    for (var figure : figures) {
      Call.run(figure.measuring);
      advancing.addAll(figure.measuring);
    }
    encounters = new Encounters(figures, worlds);
    equations = new Equations(lanes, common, root, freedoms);
    alone = equations.solving(List.of());
    pace = lanes.call(Common.PACE, common);
    solved = lanes.call(Common.SOLVED, common);
    judge = lanes.call(Common.JUDGE, common);
    report();
  }

  CreatureState state(int lane, int creature) {
    return figures[creature].states[lane];
  }

  /** Takes a lane out of every decision. Its numbers go on, unread. */
  void retire(int lane) {
    if (alive[lane]) {
      alive[lane] = false;
      living--;
      common.set(Common.ALIVE, lane, 0);
    }
  }

  void step() {
    for (var figure : figures) {
      for (int lane = 0; lane < alive.length; lane++) {
        if (alive[lane] && !figure.control(lane)) {
          stop(lane);
        }
      }
    }
    if (living == 0) {
      return;
    }
    Call.run(preparing);
    agenda.clear();
    for (var figure : figures) {
      figure.tense(agenda, alive);
    }
    Call.run(aiming);
    encounters.find(agenda, alive);
    var solving = agenda.between.isEmpty() ? alone : equations.solving(agenda.between);
    do {
      answer(solving);
    } while (reconsider());
    for (int i = 0; i < agenda.feelers.size(); i++) {
      agenda.feelers.get(i).report();
    }
    Call.run(advancing);
    report();
  }

  /** Solves under the present guesses. */
  private void answer(List<Call> solving) {
    var contacts = agenda.contacts;
    var between = agenda.between;
    Call.run(weighing);
    for (int i = 0; i < between.size(); i++) {
      Call.run(between.get(i).clearing);
    }
    for (int i = 0; i < contacts.size(); i++) {
      contacts.get(i).weigh();
    }
    Call.run(solving);
    for (int i = 0; i < between.size(); i++) {
      Call.run(between.get(i).relating);
    }
    for (int i = 0; i < contacts.size(); i++) {
      contacts.get(i).review();
    }
    for (int i = 0; i < drives.size(); i++) {
      drives.get(i).review();
    }
  }

  /** Moves each lane on from its answer, and says whether any needs another. */
  private boolean reconsider() {
    var contacts = agenda.contacts;
    boolean walks = pace.run();
    boolean again = false;
    if (solved.run()) {
      for (int i = 0; i < contacts.size(); i++) {
        contacts.get(i).check();
      }
      again = judge.run();
    }
    if (walks) {
      for (int i = 0; i < contacts.size(); i++) {
        contacts.get(i).walk();
      }
      for (int i = 0; i < drives.size(); i++) {
        drives.get(i).walk(true);
      }
    }
    for (int i = 0; again && i < contacts.size(); i++) {
      contacts.get(i).retry();
    }
    return walks || again;
  }

  private void report() {
    for (var figure : figures) {
      for (int lane = 0; lane < alive.length; lane++) {
        if (alive[lane] && !figure.report(lane)) {
          stop(lane);
        }
      }
    }
  }

  /** Ends a world whose controls or motion are no longer numbers. */
  private void stop(int lane) {
    retire(lane);
    for (var figure : figures) {
      Arrays.fill(figure.states[lane].bodies, Double.NaN);
    }
  }
}
