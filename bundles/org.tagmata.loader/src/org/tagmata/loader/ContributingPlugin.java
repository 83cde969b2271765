package org.tagmata.loader;

/**
 * A plug-in or a bundle of the product that contributes words to the catalog.
 *
 * @param name the bundle's symbolic name
 * @param classes loads the classes that implement its words
 * @param external whether the user installed it, as opposed to its being part of the product
 */
record ContributingPlugin(String name, String version, ClassLookup classes, boolean external) {
  /** Loads the classes of one plug-in by their qualified names. */
  interface ClassLookup {
    Class<?> load(String name) throws ClassNotFoundException;
  }
}
