/**
 * Serves the editor services to other editors over the Language Server Protocol. Start with {@code
 * LanguageServerLauncher}.
 */
package org.tagmata.dsl.lsp;
