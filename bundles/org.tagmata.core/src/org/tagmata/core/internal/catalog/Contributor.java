package org.tagmata.core.internal.catalog;

/** A plug-in that contributes words, with the way to its classes. */
record Contributor(String name, String version, Classes classes) {
  /** Finds a plug-in's classes. */
  interface Classes {
    Class<?> load(String name) throws ClassNotFoundException;
  }
}
