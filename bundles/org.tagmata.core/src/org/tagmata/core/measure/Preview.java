package org.tagmata.core.measure;

import java.util.List;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.engine.Landscape;

/** What is known of a stage's trials before any has run. Plug-ins do not implement this. */
public interface Preview {
  /** The bodies that will be tried, apart from their sizes; none if evolution may change them. */
  List<Anatomy> anatomies();

  /** The landscape of the first variant. */
  Landscape landscape();

  /**
   * Says that the measure asks for a {@link TrialView#place}.
   *
   * @throws IllegalArgumentException if this world has no such place
   */
  void requirePlace(String name);

  /** Tells the script's author that the measure works here, but cannot be what was meant. */
  void warn(String message);
}
