package org.tagmata.core.measure;

import java.util.List;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.engine.Landscape;

/**
 * What is known of a stage's trials before any has run, for {@link Measure#check}. Plug-ins call
 * this interface and do not implement it, so later releases may add methods.
 */
public interface Preview {
  /**
   * Returns the bodies that the stage starts from. Evolution may still change their sizes and other
   * numbers.
   *
   * @return the bodies, or an empty list if evolution may change which parts they have
   */
  List<Anatomy> anatomies();

  /** {@return the landscape of the trial's first variant} */
  Landscape landscape();

  /**
   * Declares that the measure will ask for a {@linkplain TrialView#place place}.
   *
   * @param name the place's name, such as {@code goal}
   * @throws IllegalArgumentException if this world has no such place; let it propagate, since its
   *     message tells the author what to add
   */
  void requirePlace(String name);

  /**
   * Warns the script's author that the measure works here, but is unlikely to be what was meant.
   *
   * @param message the warning, as a phrase that starts in lower case; it is shown after the
   *     measure's name
   */
  void warn(String message);
}
