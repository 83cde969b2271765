package org.tagmata.compiler.check;

import org.eclipse.emf.ecore.EObject;
import org.tagmata.core.catalog.Parameter;
import org.tagmata.core.catalog.Word;
import org.tagmata.core.failure.ModelLocation;

/**
 * A link from a name in a script to what it refers to. The editor uses links for hover and
 * navigation. One use of a name can have several links, because joints may share a name.
 */
public sealed interface NameLink {
  /** Returns where the name is used. */
  ModelLocation use();

  /** A link to the declaration of a param, segment, joint, actuator, muscle, neuron or creature. */
  record ToElement(ModelLocation use, EObject declaration) implements NameLink {}

  /** A link to a word of the catalog. */
  record ToWord(ModelLocation use, Word word) implements NameLink {}

  /**
   * A link from an argument or a property to the parameter that it sets. The use is the argument's
   * name, or the whole argument if it is positional.
   */
  record ToParameter(ModelLocation use, Word word, Parameter parameter) implements NameLink {}
}
