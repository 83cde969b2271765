package org.tagmata.core.internal.check;

import org.eclipse.emf.ecore.EObject;
import org.tagmata.core.catalog.Parameter;
import org.tagmata.core.catalog.Word;

/** What a name in a script means. One use can have several, as joints may share a name. */
public sealed interface Link {
  Site use();

  /** A use of a param, segment, joint, actuator, muscle, neuron or creature. */
  record ToElement(Site use, EObject declaration) implements Link {}

  /** A use of a word of the catalog. */
  record ToWord(Site use, Word word) implements Link {}

  /** An argument or a property. The site is its name or, if it goes by position, all of it. */
  record ToParameter(Site use, Word word, Parameter parameter) implements Link {}
}
