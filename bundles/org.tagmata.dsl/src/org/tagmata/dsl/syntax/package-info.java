/**
 * Turns the text of a script into tokens and a model, and explains its first syntax error in plain
 * words. Start with {@code ParsedScript}. {@code TokenList} serves code that must cope with text
 * that does not parse.
 */
package org.tagmata.dsl.syntax;
