package org.tagmata.core.catalog;

import java.util.List;
import java.util.Optional;

/**
 * One word of the script language, such as a measure or an engine, as its plug-in declares it in
 * {@code plugin.xml}.
 *
 * @param kind the role that the word plays in scripts
 * @param name the name that scripts write, which is unique within the kind
 * @param description the text that the editor and the reference pages show
 * @param unit the unit of a measure's value, or empty
 * @param parameters the parameters, in the order in which positional arguments fill them
 * @param inputs a neuron's inputs in order, or empty for any other kind
 * @param plugin the symbolic name of the bundle that contributes the word
 * @param version that bundle's version, without its qualifier if it is a part of the product
 * @param factory creates the objects that implement the word
 */
public record Word(
    WordKind kind,
    String name,
    String description,
    String unit,
    List<Parameter> parameters,
    List<Port> inputs,
    String plugin,
    String version,
    Factory factory) {

  /** Creates a word with unmodifiable copies of the lists. */
  public Word {
    parameters = List.copyOf(parameters);
    inputs = List.copyOf(inputs);
  }

  /**
   * Looks up one of the word's parameters.
   *
   * @param parameterName the parameter's name
   * @return the parameter, or empty if the word has none of that name
   */
  public Optional<Parameter> parameter(String parameterName) {
    return parameters.stream().filter(each -> each.name().equals(parameterName)).findFirst();
  }

  /**
   * One input of a neuron.
   *
   * @param name the name that messages and the editor use for it
   * @param description the text that the editor shows, or empty
   * @param required whether a script must connect it; the optional inputs come last
   */
  public record Port(String name, String description, boolean required) {}

  /** Creates the objects that implement a word. Several threads may call it at once. */
  public interface Factory {
    /**
     * Creates an instance, by calling the public constructor that takes {@link Arguments} or
     * nothing.
     *
     * @param arguments the values of the word's parameters
     * @return the new instance
     * @throws IllegalArgumentException if the constructor refuses the arguments; the message is
     *     shown at the call in the script
     */
    Object create(Arguments arguments);
  }
}
