package org.tagmata.kernel;

/**
 * Adds the incubating Vector API module to the running JVM, as the JDK does with its management
 * agent. Unlike {@code --add-modules} this prints no warning, and costs nothing until the API is
 * wanted. It needs the two options that the product's {@code jvm.options} sets for it.
 */
final class VectorModule {
  private static final String NAME = "jdk.incubator.vector";
  private static final boolean LOADED = ModuleLayer.boot().findModule(NAME).isPresent() || add();

  private VectorModule() {}

  /**
   * Loads the module if necessary, and returns whether the API can be used. Call this before
   * loading any class that mentions the API.
   */
  static boolean load() {
    return LOADED;
  }

  private static boolean add() {
    try {
      Class.forName("jdk.internal.module.Modules", true, null)
          .getMethod("loadModule", String.class)
          .invoke(null, NAME);
      return true;
    } catch (ReflectiveOperationException absentOrNotAllowed) {
      return false;
    }
  }
}
