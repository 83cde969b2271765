package org.tagmata.core.internal.physics;

import static org.tagmata.core.internal.physics.StateFields.ACTIVATION;
import static org.tagmata.core.internal.physics.StateFields.AXIS_POSITION;
import static org.tagmata.core.internal.physics.StateFields.AXIS_SPEED;
import static org.tagmata.core.internal.physics.StateFields.EFFORT;
import static org.tagmata.core.internal.physics.StateFields.LENGTH;
import static org.tagmata.core.internal.physics.StateFields.MOTOR_EFFORT;
import static org.tagmata.core.internal.physics.StateFields.MOTOR_LIMIT;
import static org.tagmata.core.internal.physics.StateFields.MOTOR_SPEED;
import static org.tagmata.core.internal.physics.StateFields.STORED;
import static org.tagmata.core.internal.physics.StateFields.SUPPLIED;
import static org.tagmata.core.internal.physics.StateFields.TENSION;
import static org.tagmata.core.internal.physics.StateFields.TOUCH;

import java.util.List;
import org.tagmata.core.engine.CreatureState;
import org.tagmata.core.internal.kernel.Layout.Field;
import org.tagmata.core.internal.kernel.Table;

/**
 * Copies motion, controls and contacts between one lane of {@link CreatureTables} and a {@link CreatureState}.
 */
public final class StateCopier {
  private final CreatureState state;
  private final int lane;
  private final Table[] parts;
  private final Run[] motion;
  private final Run[] controls;

  /**
   * The same consecutive fields in several tables, and the array that holds them one table after the other.
   */
  private record Run(Table[] tables, Field first, int count, double[] values) {
    Run(List<Table> tables, Field first, int count, double[] values) {
      this(tables.toArray(Table[]::new), first, count, values);
    }
  }

  /**
   * Connects one lane of the tables to a state of the same anatomy.
   */
  public StateCopier(CreatureTables tables, int lane, CreatureState state) {
    this.state = state;
    this.lane = lane;
    parts = tables.parts().toArray(Table[]::new);
    var bodies = tables.bodies();
    var axes = tables.axes();
    var muscles = tables.muscles();
    motion =
        new Run[] {
          new Run(bodies, StateFields.POSITION.x(), CreatureState.STRIDE, state.bodies),
          new Run(axes, AXIS_POSITION, 1, state.position),
          new Run(axes, AXIS_SPEED, 1, state.speed),
          new Run(axes, MOTOR_EFFORT, 1, state.motorEffort),
          new Run(muscles, LENGTH, 1, state.length),
          new Run(muscles, TENSION, 1, state.tension),
          new Run(muscles, STORED, 1, state.stored),
          new Run(muscles, SUPPLIED, 1, state.supplied)
        };
    controls =
        new Run[] {
          new Run(bodies, StateFields.PUSH.linear().x(), CreatureState.PUSH, state.pushes),
          new Run(axes, MOTOR_SPEED, 1, state.motorSpeed),
          new Run(axes, MOTOR_LIMIT, 1, state.motorLimit),
          new Run(axes, EFFORT, 1, state.effort),
          new Run(muscles, ACTIVATION, 1, state.activation)
        };
  }

  public CreatureState state() {
    return state;
  }

  public void motionToState() {
    toState(motion);
  }

  public void motionToTables() {
    toTables(motion);
  }

  public void controlsToState() {
    toState(controls);
  }

  public void controlsToTables() {
    toTables(controls);
  }

  /**
   * Copies the contact flags of every part's faces from the tables into the state.
   */
  public void touchesToState() {
    for (int part = 0; part < parts.length; part++) {
      state.contacts[part] = 0;
      for (int face = 0; face < TOUCH.size(); face++) {
        state.contacts[part] |= parts[part].get(TOUCH.get(face), lane) > 0 ? 1 << face : 0;
      }
    }
  }

  /**
   * Copies the contact flags of every part's faces from the state into the tables.
   */
  public void touchesToTables() {
    for (int part = 0; part < parts.length; part++) {
      for (int face = 0; face < TOUCH.size(); face++) {
        parts[part].set(TOUCH.get(face), lane, (state.contacts[part] & 1 << face) != 0);
      }
    }
  }

  private void toState(Run[] runs) {
    for (var run : runs) {
      for (int i = 0; i < run.tables.length; i++) {
        run.tables[i].read(run.first, run.count, lane, run.values, i * run.count);
      }
    }
  }

  private void toTables(Run[] runs) {
    for (var run : runs) {
      for (int i = 0; i < run.tables.length; i++) {
        run.tables[i].write(run.first, run.count, lane, run.values, i * run.count);
      }
    }
  }
}
