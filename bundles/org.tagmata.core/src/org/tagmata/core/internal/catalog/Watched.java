package org.tagmata.core.internal.catalog;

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
import org.tagmata.core.internal.check.Failure;

/**
 * A dynamic proxy around an object of an external plug-in. It lets the {@link PluginWatchdog} time each call, and turns whatever the call throws into a runtime exception that names the word.
 */
final class Watched implements InvocationHandler {
  private final Word word;
  private final Object target;

  private Watched(Word word, Object target) {
    this.word = word;
    this.target = target;
  }

  /**
   * Returns a proxy that implements those interfaces of Tagmata's API that the target implements.
   */
  static Object of(Word word, Object target) {
    var api = new LinkedHashSet<Class<?>>();
    collectApi(target.getClass(), api);
    return Proxy.newProxyInstance(
        Watched.class.getClassLoader(), api.toArray(Class<?>[]::new), new Watched(word, target));
  }

  /**
   * Returns what a word threw as a runtime exception that is marked with the word's name. Errors that no caller expects, such as a stack overflow or a missing class, are wrapped too.
   */
  static RuntimeException tamed(Word word, Throwable fault) {
    if (fault instanceof OutOfMemoryError memory) {
      // Running out of memory depends on the machine, so it must not become a creature's result.
      throw memory;
    }
    return Failure.blaming(
        word, fault instanceof RuntimeException usual ? usual : new Thrown(fault));
  }

  @Override
  public @Nullable Object invoke(Object proxy, Method method, Object @Nullable [] arguments)
      throws IOException, IllegalAccessException {
    var post = Watchdog.post();
    var outer = post.enter(word);
    try {
      var result = method.invoke(target, arguments);
      return result instanceof Simulation ? of(word, result) : result;
    } catch (InvocationTargetException e) {
      var fault = e.getTargetException();
      if (fault instanceof IOException io
          && Arrays.asList(method.getExceptionTypes()).contains(IOException.class)) {
        throw io;
      }
      throw tamed(word, fault);
    } finally {
      post.enter(outer);
    }
  }

  private static void collectApi(@Nullable Class<?> type, Set<Class<?>> api) {
    if (type == null) {
      return;
    } else if (type.isInterface() && type.getName().startsWith("org.tagmata.core.")) {
      api.add(type);
    }
    collectApi(type.getSuperclass(), api);
    for (var each : type.getInterfaces()) {
      collectApi(each, api);
    }
  }

  /**
   * Carries an error or a checked exception, and prints exactly as that cause does.
   */
  private static final class Thrown extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Thrown(Throwable cause) {
      super(cause);
    }

    @Override
    public String toString() {
      return String.valueOf(getMessage());
    }
  }
}
