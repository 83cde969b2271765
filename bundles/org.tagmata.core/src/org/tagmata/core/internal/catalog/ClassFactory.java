package org.tagmata.core.internal.catalog;

import java.lang.reflect.Constructor;
import java.lang.reflect.InvocationTargetException;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.catalog.Word;

/** Instantiates a word's class, which is loaded only when a script first needs it. */
final class ClassFactory implements Word.Factory {
  private final Contributor plugin;
  private final @Nullable String className;
  private volatile @Nullable Constructor<?> constructor;

  ClassFactory(Contributor plugin, @Nullable String className) {
    this.plugin = plugin;
    this.className = className;
  }

  @Override
  public Object create(Arguments arguments) {
    try {
      var found = constructor;
      if (found == null) {
        found = find(arguments.word());
        constructor = found;
      }
      return found.getParameterCount() == 0 ? found.newInstance() : found.newInstance(arguments);
    } catch (InvocationTargetException e) {
      if (e.getCause() instanceof RuntimeException cause) {
        throw cause;
      }
      throw failure(String.valueOf(e.getCause()), e);
    } catch (ReflectiveOperationException | LinkageError e) {
      throw failure(e.toString(), e);
    }
  }

  private Constructor<?> find(Word word) throws ReflectiveOperationException {
    if (className == null) {
      throw new IllegalStateException(
          "plug-in " + plugin.name() + " gives no class for '" + word.name() + "'");
    }
    var type = plugin.classes().load(className);
    try {
      return type.getConstructor(Arguments.class);
    } catch (NoSuchMethodException e) {
      return type.getConstructor();
    }
  }

  private IllegalStateException failure(String why, Throwable cause) {
    return new IllegalStateException(
        "plug-in " + plugin.name() + " cannot make a " + className + ": " + why, cause);
  }
}
