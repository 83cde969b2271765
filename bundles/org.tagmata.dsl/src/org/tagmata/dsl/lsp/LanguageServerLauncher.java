package org.tagmata.dsl.lsp;

import java.io.InputStream;
import java.io.OutputStream;
import org.tagmata.dsl.load.ScriptLoader;

/** Runs the language server on a pair of streams. Callers need none of LSP4J's types. */
public final class LanguageServerLauncher {
  private LanguageServerLauncher() {}

  /**
   * Serves until the input ends or the client sends {@code exit}.
   *
   * @return false if the client sent {@code exit} without {@code shutdown}, or the connection
   *     failed
   */
  public static boolean serve(ScriptLoader loader, InputStream in, OutputStream out) {
    return new ScriptLanguageServer(loader).serve(in, out);
  }
}
