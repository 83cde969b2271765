package org.tagmata.core.internal.catalog;

/**
 * A plug-in that contributes words, with the way to its classes.
 *
 * @param outside whether it is no part of the product
 */
record Contributor(String name, String version, Classes classes, boolean outside) {
  /** Finds a plug-in's classes. */
  interface Classes {
    Class<?> load(String name) throws ClassNotFoundException;
  }
}
