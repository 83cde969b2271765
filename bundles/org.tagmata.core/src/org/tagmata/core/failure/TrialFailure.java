package org.tagmata.core.failure;

import java.util.Arrays;
import java.util.Optional;
import org.tagmata.core.catalog.Word;

/**
 * An exception that ends one creature's trial without a score. Its message is recorded as the
 * reason. The static methods word the reason for other exceptions, such as those that a plug-in
 * throws.
 */
public final class TrialFailure extends RuntimeException {
  private static final long serialVersionUID = 1L;

  /** Creates the exception without a stack trace, since it is always caught. */
  public TrialFailure(String reason) {
    super(reason, null, false, false);
  }

  /**
   * Returns a phrase that names a word and its plug-in, such as "the measure sway of my.plugin".
   */
  public static String describeWord(Word word) {
    return "the " + word.kind().label() + " " + word.name() + " of " + word.plugin();
  }

  /** Returns the reason to record for a creature whose trial ended with the given exception. */
  public static String reasonFor(RuntimeException exception) {
    boolean selfExplanatory =
        exception instanceof TrialFailure || exception instanceof MalformedGenotypeException;
    return selfExplanatory
        ? String.valueOf(exception.getMessage())
        : attributedWord(exception)
            .map(culprit -> culprit + " " + describeThrown(exception))
            .orElseGet(exception::toString);
  }

  /**
   * Describes what a word threw, as the end of a sentence that starts with the word's name. An
   * {@link IllegalArgumentException} is how a word tells the user what it lacks, so only its
   * message is given. Any other exception is a bug, and is named with its class.
   */
  public static String describeThrown(Throwable exception) {
    return exception.getClass() == IllegalArgumentException.class && exception.getMessage() != null
        ? "cannot work: " + exception.getMessage()
        : "threw " + exception;
  }

  /**
   * Marks an exception with the word that threw it, for a handler far up the stack, and returns it.
   * The mark is a suppressed exception. An earlier mark is kept.
   */
  public static RuntimeException attributeTo(Word word, RuntimeException exception) {
    if (attributedWord(exception).isEmpty() && !(exception instanceof TrialFailure)) {
      exception.addSuppressed(new TrialFailure(describeWord(word)));
    }
    return exception;
  }

  /**
   * Returns the description of the word that threw an exception, if {@link #attributeTo} has marked
   * it.
   */
  public static Optional<String> attributedWord(Throwable exception) {
    return Arrays.stream(exception.getSuppressed())
        .filter(TrialFailure.class::isInstance)
        .findFirst()
        .map(Throwable::getMessage);
  }
}
