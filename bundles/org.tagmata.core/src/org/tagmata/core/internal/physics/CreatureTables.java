package org.tagmata.core.internal.physics;

import java.util.List;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.internal.kernel.Lanes;
import org.tagmata.core.internal.kernel.Layout;
import org.tagmata.core.internal.kernel.Table;

/**
 * The controls and the motion of one creature in each lane, with the {@link StateFields}. The lists
 * are indexed like those of its anatomy.
 */
public record CreatureTables(
    List<Table> bodies, List<Table> axes, List<Table> muscles, List<Table> parts) {

  /** Makes tables of zeros. */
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
