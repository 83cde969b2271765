/**
 * Checks the brains of a script and wires a copy of each for every part that grows it. Start at
 * {@code BrainCompiler}.
 */
package org.tagmata.compiler.internal.brain;
