package org.tagmata.dsl.internal.lsp;

import java.io.InputStream;
import java.io.OutputStream;
import org.tagmata.dsl.internal.read.Scripts;

/**
 * Runs the language server on a pair of streams. Callers need none of LSP4J's types.
 */
public final class Stdio {
  private Stdio() {}

  /**
   * Serves until the input ends or the client sends {@code exit}.
   * @return false if the client sent {@code exit} without {@code shutdown}, or the connection failed
   */
  public static boolean serve(Scripts scripts, InputStream in, OutputStream out) {
    return new ScriptServer(scripts).serve(in, out);
  }
}
