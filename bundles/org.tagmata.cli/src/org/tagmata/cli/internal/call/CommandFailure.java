package org.tagmata.cli.internal.call;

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

/**
 * An exception that ends a command with a message and an exit status. The message gives the cause
 * and, where there is one, the remedy.
 */
public final class CommandFailure extends RuntimeException {
  public static final int EXIT_ERROR = 1;
  public static final int EXIT_USAGE = 2;

  private static final long serialVersionUID = 1L;

  private final int status;

  private CommandFailure(int status, @Nullable String message) {
    super(message);
    this.status = status;
  }

  /**
   * Returns a failure with status 1, for a problem with the user's files or with the work itself.
   */
  public static CommandFailure error(String message) {
    return new CommandFailure(EXIT_ERROR, message);
  }

  /** Returns a failure with status 2, for wrong arguments. */
  public static CommandFailure usage(String message) {
    return new CommandFailure(EXIT_USAGE, message);
  }

  /** Returns a failure with status 1 and no message, for errors that have been printed already. */
  public static CommandFailure alreadyReported() {
    return new CommandFailure(EXIT_ERROR, null);
  }

  /** Throws a usage error if an option was given a count below 1. */
  public static void requirePositive(String option, @Nullable Integer value) {
    if (value != null && value < 1) {
      throw usage(option + " must be at least 1, not " + value);
    }
  }

  public int status() {
    return status;
  }

  /** Returns why reading or writing failed, after the file's name if the exception has one. */
  public static String describe(IOException cause, CommandCall call) {
    return cause instanceof FileSystemException fault && fault.getFile() != null
        ? call.displayPath(Path.of(fault.getFile())) + ": " + reason(cause)
        : reason(cause);
  }

  /**
   * Returns why reading or writing failed, without the file's name. The JDK's commonest exceptions
   * have only that name as their message, so their reasons are spelt out here.
   */
  public static String reason(IOException cause) {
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
