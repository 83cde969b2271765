/**
 * Reads script files, checks them, and compiles them to genotypes and experiment plans, with a
 * diagnostic for each problem. Start with {@code ScriptLoader}.
 */
package org.tagmata.dsl.load;
