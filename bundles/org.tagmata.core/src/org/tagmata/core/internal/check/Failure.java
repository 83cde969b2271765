package org.tagmata.core.internal.check;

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
    return ours ? String.valueOf(exception.getMessage()) : exception.toString();
  }
}
