package org.tagmata.ui.race.internal.widgets;

import org.tagmata.race.rules.Race;

/** The colour of each kind of entrant, as 0xRRGGBB. */
public final class RaceColours {
  public static final int PERSON = 0x1FA55E;
  public static final int BRAIN = 0xE0392F;

  private static final int SECOND_PERSON = 0x2F86E0;
  private static final int GHOST = 0x9570D4;

  private RaceColours() {}

  /** Returns the colour of the entrant in a lane. */
  public static int of(Race race, int lane) {
    var entrant = race.lanes().get(lane).entrant();
    if (entrant instanceof Race.Person) {
      return lane == 0 ? PERSON : SECOND_PERSON;
    }
    return entrant instanceof Race.Brain ? BRAIN : GHOST;
  }
}
