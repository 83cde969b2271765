package org.tagmata.core.search;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.core.catalog.WordKind;

/**
 * What evolution may add to a creature, and how large it may make it. The block {@code variation}
 * of the catalog describes each setting. Later releases may add methods.
 */
public final class Repertoire {
  private static final List<String> SHAPES = List.of("box", "capsule");
  private static final List<String> JOINTS = List.of("revolute", "universal");
  private static final List<String> ACTUATORS = List.of("servo");
  private static final List<String> NEURONS =
      List.of("sinusoidal", "sum", "product", "tanh", "delay", "smooth", "threshold");
  private static final List<String> SIGNALS = List.of("angle", "contact");

  private final Catalog catalog;
  private final Arguments settings;

  /** Takes checked arguments of the block {@code variation}. */
  public Repertoire(Catalog catalog, Arguments settings) {
    this.catalog = catalog;
    this.settings = settings;
  }

  /** That of an experiment which says nothing. */
  public static Repertoire usual(Catalog catalog) {
    return new Repertoire(catalog, Arguments.of(catalog.get(WordKind.BLOCK, "variation")));
  }

  /** Where its words are declared. */
  public Catalog catalog() {
    return catalog;
  }

  /** At least one. In each list, a word that stands twice is twice as likely. */
  public List<String> shapes() {
    return names("shapes", SHAPES);
  }

  /** At least one. */
  public List<String> joints() {
    return names("joints", JOINTS);
  }

  /** Actuators and muscles. */
  public List<String> actuators() {
    return names("actuators", ACTUATORS);
  }

  public List<String> neurons() {
    return names("neurons", NEURONS);
  }

  /** Each a signal, or one component of it, such as {@code light.y}. */
  public List<String> signals() {
    return names("signals", SIGNALS);
  }

  /** Whether the script lists the {@link #signals}, rather than leaving them to the default. */
  public boolean listsSignals() {
    return settings.has("signals");
  }

  /** The share of new limbs that come as a mirrored pair. */
  public double symmetry() {
    return settings.number("symmetry");
  }

  public int maxParts() {
    return settings.integer("maxParts");
  }

  /** In metres, along any direction. */
  public double maxSize() {
    return settings.number("maxSize");
  }

  /** Grown ones. */
  public int maxNeurons() {
    return settings.integer("maxNeurons");
  }

  /** Whether a later stage starts with the champion of the one before, wherever that was born. */
  public boolean inheritsChampion() {
    return settings.text("inherit").equals("champion");
  }

  @Override
  public boolean equals(@Nullable Object other) {
    return other instanceof Repertoire that && settings.equals(that.settings);
  }

  @Override
  public int hashCode() {
    return settings.hashCode();
  }

  @Override
  public String toString() {
    return settings.toString();
  }

  private List<String> names(String parameter, List<String> usual) {
    return settings.has(parameter) ? settings.list(parameter, String.class) : usual;
  }
}
