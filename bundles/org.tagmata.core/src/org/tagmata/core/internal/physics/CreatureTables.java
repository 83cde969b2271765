package org.tagmata.core.internal.physics;

import java.util.List;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.internal.kernel.Lanes;
import org.tagmata.core.internal.kernel.Layout;
import org.tagmata.core.internal.kernel.Table;

/**
 * The tables that hold the controls and the motion of one creature in each lane, with the layouts of {@link StateFields}. The lists are indexed like those of the creature's anatomy.
 */
public record CreatureTables(
    List<Table> bodies, List<Table> axes, List<Table> muscles, List<Table> parts) {

  /**
   * Creates tables of zeros for an anatomy.
   */
  public static CreatureTables of(Lanes lanes, Anatomy anatomy) {
    return new CreatureTables(
        tables(lanes, StateFields.BODY, anatomy.bodies()),
        tables(lanes, StateFields.AXIS, anatomy.axes()),
        tables(lanes, StateFields.MUSCLE, anatomy.muscles()),
        tables(lanes, StateFields.PART, anatomy.parts()));
  }

  private static List<Table> tables(Lanes lanes, Layout layout, List<?> things) {
    return things.stream().map(thing -> lanes.table(layout)).toList();
  }
}
