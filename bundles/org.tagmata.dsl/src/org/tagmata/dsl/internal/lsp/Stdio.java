package org.tagmata.dsl.internal.lsp;

import java.io.InputStream;
import java.io.OutputStream;
import org.tagmata.dsl.internal.read.Scripts;

/** The way into the language server, which spares callers the protocol's types. */
public final class Stdio {
  private Stdio() {}

  /** Serves until the input ends or the client says exit; false if it did so without shutdown. */
  public static boolean serve(Scripts scripts, InputStream in, OutputStream out) {
    return new ScriptServer(scripts).serve(in, out);
  }
}
