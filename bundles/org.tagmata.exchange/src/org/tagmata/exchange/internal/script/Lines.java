package org.tagmata.exchange.internal.script;

import java.util.ArrayList;
import java.util.List;
import org.tagmata.exchange.internal.xml.Place;

/**
 * A script that is being written, with a source map from each of its lines to the part of the model that the line came from.
 */
public final class Lines {
  private final StringBuilder text = new StringBuilder();
  private final List<Place> places = new ArrayList<>();
  private Place about;

  Lines(Place first) {
    about = first;
  }

  /**
   * Attributes the lines that follow to a position in the model.
   */
  Lines about(Place place) {
    about = place;
    return this;
  }

  /**
   * Adds one line, which the formatter indents later.
   */
  void add(String line) {
    text.append(line).append('\n');
    places.add(about);
  }

  public String text() {
    return text.toString();
  }

  /**
   * Returns the position in the model that a line came from. Lines count from 1.
   */
  public Place place(int line) {
    return places.get(Math.max(0, Math.min(line, places.size()) - 1));
  }
}
