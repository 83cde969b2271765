/**
 * The editor services that the workbench and the language server share: completion, hover,
 * highlighting, outline, folding, indentation, quick fixes and rename. None needs a user interface.
 * Start with {@code ScriptAnalysis} and {@code CompletionEngine}.
 */
package org.tagmata.dsl.ide;
