package org.tagmata.loader;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Modifier;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.catalog.Word;

/**
 * Instantiates the class that {@code plugin.xml} names for a word. The class of a built-in word is
 * loaded only when a script first needs it. An instance from an external plug-in is wrapped in a
 * {@link PluginProxy}.
 */
final class ReflectiveWordFactory implements Word.Factory {
  private final ContributingPlugin plugin;
  private final @Nullable String className;
  private volatile @Nullable Constructor<?> constructor;

  ReflectiveWordFactory(ContributingPlugin plugin, @Nullable String className) {
    this.plugin = plugin;
    this.className = className;
  }

  @Override
  public Object create(Arguments arguments) {
    if (!plugin.external()) {
      return instantiate(arguments);
    }
    var monitor = PluginWatchdog.currentMonitor();
    var outerWord = monitor.enter(arguments.word());
    try {
      return PluginProxy.wrap(arguments.word(), instantiate(arguments));
    } finally {
      monitor.enter(outerWord);
    }
  }

  /**
   * Verifies that the word's class can be instantiated as the given type. The class is loaded but
   * not initialised, so none of the plug-in's code runs.
   *
   * @throws IllegalArgumentException with the reason, if the class is unsuitable
   */
  void check(Class<?> type) {
    String fault;
    try {
      var wordClass = findConstructor().getDeclaringClass();
      if (!type.isAssignableFrom(wordClass)) {
        fault = "does not implement " + type.getName();
      } else if (!Modifier.isPublic(wordClass.getModifiers())
          || Modifier.isAbstract(wordClass.getModifiers())) {
        fault = "must be public and not abstract";
      } else {
        return;
      }
    } catch (ClassNotFoundException e) {
      fault = "is not in the plug-in";
    } catch (NoSuchMethodException e) {
      fault = "needs a public constructor that takes Arguments or nothing";
    } catch (UnsupportedClassVersionError e) {
      fault = "was compiled for a newer Java than " + Runtime.version().feature();
    } catch (LinkageError e) {
      fault = "cannot be loaded: " + e;
    }
    throw new IllegalArgumentException("its class " + className + " " + fault);
  }

  private Object instantiate(Arguments arguments) {
    try {
      var found = findConstructor();
      return found.getParameterCount() == 0 ? found.newInstance() : found.newInstance(arguments);
    } catch (InvocationTargetException e) {
      throw PluginProxy.attributeToWord(arguments.word(), e.getTargetException());
    } catch (ReflectiveOperationException | LinkageError e) {
      var cause = e instanceof ExceptionInInitializerError ? e.getCause() : e;
      throw new IllegalStateException(
          "plug-in " + plugin.name() + " cannot make a " + className + ": " + cause, e);
    }
  }

  /**
   * Returns the public constructor that takes {@link Arguments}, or else the one without
   * parameters.
   */
  private Constructor<?> findConstructor() throws ClassNotFoundException, NoSuchMethodException {
    var found = constructor;
    if (found == null) {
      if (className == null) {
        throw new IllegalArgumentException("plug-in " + plugin.name() + " gives it no class");
      }
      var type = plugin.classes().load(className);
      try {
        found = type.getConstructor(Arguments.class);
      } catch (NoSuchMethodException e) {
        found = type.getConstructor();
      }
      constructor = found;
    }
    return found;
  }
}
