package org.tagmata.core.catalog;

import java.util.List;
import java.util.Optional;

/**
 * One entry of the catalog, as its plug-in declares it.
 *
 * @param unit of a measure's value, or empty
 * @param inputs a neuron's ports, in order
 * @param plugin the symbolic name of the bundle that contributes it
 * @param version that bundle's version; for a part of the product, without its qualifier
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

  /** Copies the lists. */
  public Word {
    parameters = List.copyOf(parameters);
    inputs = List.copyOf(inputs);
  }

  public Optional<Parameter> parameter(String parameterName) {
    return parameters.stream().filter(each -> each.name().equals(parameterName)).findFirst();
  }

  /** One input of a neuron. Those that are not required come last. */
  public record Port(String name, String description, boolean required) {}

  /** Makes the object behind a word. */
  public interface Factory {
    /**
     * Calls the class's public constructor, which takes {@link Arguments} or nothing.
     *
     * @throws IllegalArgumentException if the constructor refuses the arguments; its message is
     *     shown at the call in the script
     */
    Object create(Arguments arguments);
  }
}
