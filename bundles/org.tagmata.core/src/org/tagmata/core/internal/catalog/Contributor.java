package org.tagmata.core.internal.catalog;

/**
 * A plug-in or a bundle of the product that contributes words to the catalog.
 * @param name the bundle's symbolic name
 * @param classes loads the classes that implement its words
 * @param external whether the user installed it, as opposed to its being part of the product
 */
record Contributor(String name, String version, Classes classes, boolean outside) {
  /**
   * Loads the classes of one plug-in by their qualified names.
   */
  interface Classes {
    Class<?> load(String name) throws ClassNotFoundException;
  }
}
