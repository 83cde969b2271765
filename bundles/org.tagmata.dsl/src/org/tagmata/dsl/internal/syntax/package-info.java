/**
 * The hand-written lexer and the other parts that connect the generated parser to the rest of the
 * bundle. Start with {@code ScriptScanner}, which defines the tokens.
 */
package org.tagmata.dsl.internal.syntax;
