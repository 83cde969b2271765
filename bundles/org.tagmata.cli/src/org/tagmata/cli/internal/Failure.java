package org.tagmata.cli.internal;

import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.NotDirectoryException;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** Ends a command. The message gives the cause and, where there is one, the mend. */
final class Failure extends RuntimeException {
  static final int BAD_FILES = 1;
  static final int WRONG_CALL = 2;

  private static final long serialVersionUID = 1L;

  private final int status;

  private Failure(int status, @Nullable String message) {
    super(message);
    this.status = status;
  }

  /** A fault in the user's files. */
  static Failure badFiles(String message) {
    return new Failure(BAD_FILES, message);
  }

  /** Arguments that make no sense. */
  static Failure wrongCall(String message) {
    return new Failure(WRONG_CALL, message);
  }

  /** A fault in the user's files that the call has been told of already. */
  static Failure reported() {
    return new Failure(BAD_FILES, null);
  }

  /** Refuses an option's count if it is below 1. */
  static void requirePositive(String option, @Nullable Integer value) {
    if (value != null && value < 1) {
      throw wrongCall(option + " must be at least 1, not " + value);
    }
  }

  int status() {
    return status;
  }

  /** Why reading or writing failed, with the file where the exception names one. */
  static String describe(IOException cause, Call call) {
    return cause instanceof FileSystemException fault && fault.getFile() != null
        ? call.shown(Path.of(fault.getFile())) + ": " + reason(cause)
        : reason(cause);
  }

  /** The same without the file. The JDK's commonest exceptions hold nothing but its name. */
  static String reason(IOException cause) {
    if (cause instanceof NoSuchFileException) {
      return "no such file or folder";
    } else if (cause instanceof AccessDeniedException) {
      return "permission denied";
    } else if (cause instanceof FileAlreadyExistsException) {
      return "it exists already";
    } else if (cause instanceof NotDirectoryException) {
      return "not a folder";
    } else if (cause instanceof FileSystemException fault && fault.getReason() != null) {
      return fault.getReason().toLowerCase(Locale.ROOT);
    }
    return Objects.requireNonNullElse(cause.getMessage(), cause.toString());
  }
}
