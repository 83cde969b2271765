package org.tagmata.core.internal.physics;

import org.tagmata.core.engine.CreatureState;
import org.tagmata.core.internal.kernel.Lanes;

/** What a trial sees of worlds in motion, one in each lane. */
public interface WorldTables {
  /** Returns the lanes that its tables were made by. */
  Lanes lanes();

  /** Returns the tables of one of each world's creatures. */
  CreatureTables creature(int index);

  /** Writes which faces of which parts touched anything in the last step. */
  void senseTouches();

  /** Returns for each muscle of a creature what {@link CreatureState#particles} would hold. */
  double[][] particles(int lane, int creature);

  /** Says that a world's trial is over, so that no time need be spent on it. */
  void retire(int lane);
}
