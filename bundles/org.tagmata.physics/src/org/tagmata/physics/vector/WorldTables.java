package org.tagmata.physics.vector;

import org.tagmata.core.engine.CreatureState;
import org.tagmata.kernel.LaneContext;

/** The tables through which a trial controls and observes running worlds, one in each lane. */
public interface WorldTables {
  /** Returns the context that created these tables. */
  LaneContext lanes();

  /** Returns the tables of the creature that has the given index in each world. */
  CreatureTables creature(int index);

  /** Writes into the parts' tables which faces touched anything in the last step. */
  void senseTouches();

  /**
   * Returns the particle positions of each muscle of a creature, in the format of {@link
   * CreatureState#particles}.
   */
  double[][] particles(int lane, int creature);

  /** Marks the trial of a lane's world as over, so that the engine need not step it any more. */
  void retire(int lane);
}
