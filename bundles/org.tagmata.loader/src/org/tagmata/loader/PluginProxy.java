package org.tagmata.loader;

import java.io.IOException;
import java.lang.reflect.InvocationHandler;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.catalog.Word;
import org.tagmata.core.engine.Simulation;
import org.tagmata.core.failure.TrialFailure;

/**
 * A dynamic proxy around an object of an external plug-in. It lets the {@link PluginWatchdog} time
 * each call, and turns whatever the call throws into a runtime exception that names the word.
 */
final class PluginProxy implements InvocationHandler {
  private final Word word;
  private final Object target;

  private PluginProxy(Word word, Object target) {
    this.word = word;
    this.target = target;
  }

  /**
   * Returns a proxy that implements those interfaces of Tagmata's API that the target implements.
   */
  static Object wrap(Word word, Object target) {
    var api = new LinkedHashSet<Class<?>>();
    collectApiInterfaces(target.getClass(), api);
    return Proxy.newProxyInstance(
        PluginProxy.class.getClassLoader(),
        api.toArray(Class<?>[]::new),
        new PluginProxy(word, target));
  }

  /**
   * Returns what a word threw as a runtime exception that is marked with the word's name. Errors
   * that no caller expects, such as a stack overflow or a missing class, are wrapped too.
   */
  static RuntimeException attributeToWord(Word word, Throwable fault) {
    if (fault instanceof OutOfMemoryError memory) {
      // Running out of memory depends on the machine, so it must not become a creature's result.
      throw memory;
    }
    return TrialFailure.attributeTo(
        word,
        fault instanceof RuntimeException unchecked ? unchecked : new WrappedThrowable(fault));
  }

  @Override
  public @Nullable Object invoke(Object proxy, Method method, Object @Nullable [] arguments)
      throws IOException, IllegalAccessException {
    var monitor = PluginWatchdog.currentMonitor();
    var outerWord = monitor.enter(word);
    try {
      var result = method.invoke(target, arguments);
      return result instanceof Simulation ? wrap(word, result) : result;
    } catch (InvocationTargetException e) {
      var fault = e.getTargetException();
      if (fault instanceof IOException io
          && Arrays.asList(method.getExceptionTypes()).contains(IOException.class)) {
        throw io;
      }
      throw attributeToWord(word, fault);
    } finally {
      monitor.enter(outerWord);
    }
  }

  private static void collectApiInterfaces(@Nullable Class<?> type, Set<Class<?>> api) {
    if (type == null) {
      return;
    } else if (type.isInterface() && type.getName().startsWith("org.tagmata.core.")) {
      api.add(type);
    }
    collectApiInterfaces(type.getSuperclass(), api);
    for (var each : type.getInterfaces()) {
      collectApiInterfaces(each, api);
    }
  }

  /** Carries an error or a checked exception, and prints exactly as that cause does. */
  private static final class WrappedThrowable extends RuntimeException {
    private static final long serialVersionUID = 1L;

    WrappedThrowable(Throwable cause) {
      super(cause);
    }

    @Override
    public String toString() {
      return String.valueOf(getMessage());
    }
  }
}
