package org.tagmata.core.extension;

import java.util.Map;
import org.tagmata.core.catalog.WordKind;
import org.tagmata.core.engine.Engine;
import org.tagmata.core.engine.Terrain;
import org.tagmata.core.measure.Measure;
import org.tagmata.core.neuron.NeuronFunction;
import org.tagmata.core.search.Search;

/**
 * One of the extension points to which plug-ins may contribute words.
 *
 * @param id the extension point's id in {@code plugin.xml}
 * @param type the interface that the classes of its words implement
 */
public record WordExtensionPoint(String id, Class<?> type) {
  private static final Map<WordKind, WordExtensionPoint> BY_KIND =
      Map.of(
          WordKind.ENGINE, new WordExtensionPoint("org.tagmata.core.engines", Engine.class),
          WordKind.TERRAIN, new WordExtensionPoint("org.tagmata.core.terrains", Terrain.class),
          WordKind.MEASURE, new WordExtensionPoint("org.tagmata.core.measures", Measure.class),
          WordKind.NEURON, new WordExtensionPoint("org.tagmata.core.neurons", NeuronFunction.class),
          WordKind.SEARCH, new WordExtensionPoint("org.tagmata.core.searches", Search.class));

  /** Returns whether plug-ins can add words of the given kind. */
  public static boolean isOpenTo(WordKind kind) {
    return BY_KIND.containsKey(kind);
  }

  /**
   * Returns the extension point for a kind of word.
   *
   * @throws IllegalArgumentException if plug-ins cannot add such words
   */
  public static WordExtensionPoint of(WordKind kind) {
    var point = BY_KIND.get(kind);
    if (point == null) {
      throw new IllegalArgumentException(
          "a plug-in can add only measures, engines, terrains, neurons and searches");
    }
    return point;
  }

  /** Refuses a word that is declared under another extension point than this one. */
  public void requireId(String declaredId) {
    if (!id.equals(declaredId)) {
      throw new IllegalArgumentException(
          "its extension point must be " + id + ", not " + declaredId);
    }
  }
}
