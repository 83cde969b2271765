package org.tagmata.cli.internal;

import java.io.IOException;

/**
 * One command: a class with picocli's annotations, listed in {@link Tagmata}. Its footer gives
 * examples. It is loaded for {@code --help} too, so its fields must not name heavy libraries.
 */
interface Subcommand {
  /**
   * Does the work and tells the call what came of it.
   *
   * @throws Failure to end with a message
   * @throws IOException which is put into words and ends with status 1
   */
  void run(Call call) throws IOException;
}
