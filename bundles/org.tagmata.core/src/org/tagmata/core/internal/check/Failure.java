package org.tagmata.core.internal.check;

import java.util.Arrays;
import java.util.Optional;
import org.tagmata.core.catalog.Word;

/**
 * An exception that ends one creature's trial without a score. Its message is recorded as the reason. The static methods word the reason for other exceptions, such as those that a plug-in throws.
 */
public final class Failure extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /**
   * Creates the exception without a stack trace, since it is always caught.
   */
  public Failure(String reason) {
    super(reason, null, false, false);
  }

  /**
   * Returns a phrase that names a word and its plug-in, such as "the measure sway of my.plugin".
   */
  public static String name(Word word) {
    return "the " + word.kind().label() + " " + word.name() + " of " + word.plugin();
  }

  /**
   * Returns the reason to record for a creature whose trial ended with the given exception.
   */
  public static String reason(RuntimeException exception) {
    boolean ours = exception instanceof Failure || exception instanceof Malformed;
    return ours
        ? String.valueOf(exception.getMessage())
        : culprit(exception)
            .map(name -> name + " " + thrown(exception))
            .orElseGet(exception::toString);
  }

  /**
   * Describes what a word threw, as the end of a sentence that starts with the word's name. An {@link IllegalArgumentException} is how a word tells the user what it lacks, so only its message is given. Any other exception is a bug, and is named with its class.
   */
  public static String thrown(Throwable exception) {
    return exception.getClass() == IllegalArgumentException.class && exception.getMessage() != null
        ? "cannot work: " + exception.getMessage()
        : "threw " + exception;
  }

  /**
   * Marks an exception with the word that threw it, for a handler far up the stack, and returns it. The mark is a suppressed exception. An earlier mark is kept.
   */
  public static RuntimeException blaming(Word word, RuntimeException exception) {
    if (culprit(exception).isEmpty() && !(exception instanceof Failure)) {
      exception.addSuppressed(new Failure(name(word)));
    }
    return exception;
  }

  /**
   * Returns the description of the word that threw an exception, if {@link #attributeTo} has marked it.
   */
  public static Optional<String> culprit(Throwable exception) {
    return Arrays.stream(exception.getSuppressed())
        .filter(Failure.class::isInstance)
        .findFirst()
        .map(Throwable::getMessage);
  }
}
