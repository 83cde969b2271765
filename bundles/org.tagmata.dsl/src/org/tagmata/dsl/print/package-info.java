/**
 * Writes scripts as text. {@code ScriptPrinter} prints a model, and {@code ScriptFormatter} tidies
 * the white space of existing text.
 */
package org.tagmata.dsl.print;
