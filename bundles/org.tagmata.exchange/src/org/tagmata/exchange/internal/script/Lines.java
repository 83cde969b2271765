package org.tagmata.exchange.internal.script;

import java.util.ArrayList;
import java.util.List;
import org.tagmata.exchange.internal.xml.Place;

/** A script that is being written. It knows what in the model each of its lines is about. */
public final class Lines {
  private final StringBuilder text = new StringBuilder();
  private final List<Place> places = new ArrayList<>();
  private Place about;

  Lines(Place first) {
    about = first;
  }

  /** The next lines are about this place. */
  Lines about(Place place) {
    about = place;
    return this;
  }

  /** Adds one line. The formatter indents it. */
  void add(String line) {
    text.append(line).append('\n');
    places.add(about);
  }

  public String text() {
    return text.toString();
  }

  /** What a line, counted from 1, is about. */
  public Place place(int line) {
    return places.get(Math.max(0, Math.min(line, places.size()) - 1));
  }
}
