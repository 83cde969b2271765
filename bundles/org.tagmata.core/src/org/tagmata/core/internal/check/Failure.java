package org.tagmata.core.internal.check;

import java.util.Arrays;
import java.util.Optional;
import org.tagmata.core.catalog.Word;

/** Ends one creature's trial without a score. The message is recorded as the reason. */
public final class Failure extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** Has no stack trace, since it is always caught. */
  public Failure(String reason) {
    super(reason, null, false, false);
  }

  /** Names a word and its plug-in, for a reason. */
  public static String name(Word word) {
    return "the " + word.kind().label() + " " + word.name() + " of " + word.plugin();
  }

  /** The reason that an exception gives. */
  public static String reason(RuntimeException exception) {
    boolean ours = exception instanceof Failure || exception instanceof Malformed;
    return ours
        ? String.valueOf(exception.getMessage())
        : culprit(exception)
            .map(name -> name + " " + thrown(exception))
            .orElseGet(exception::toString);
  }

  /**
   * Returns what a word did in throwing, as the end of a sentence. An illegal argument is how a
   * word tells the user what it lacks, so only its message is given. Any other is a fault in code.
   */
  public static String thrown(Throwable exception) {
    return exception.getClass() == IllegalArgumentException.class && exception.getMessage() != null
        ? "cannot work: " + exception.getMessage()
        : "threw " + exception;
  }

  /** Notes in an exception which word it came out of, for whoever catches it far from there. */
  public static RuntimeException blaming(Word word, RuntimeException exception) {
    if (culprit(exception).isEmpty() && !(exception instanceof Failure)) {
      exception.addSuppressed(new Failure(name(word)));
    }
    return exception;
  }

  /** The {@link #name} of the word that an exception came out of, if that was noted. */
  public static Optional<String> culprit(Throwable exception) {
    return Arrays.stream(exception.getSuppressed())
        .filter(Failure.class::isInstance)
        .findFirst()
        .map(Throwable::getMessage);
  }
}
