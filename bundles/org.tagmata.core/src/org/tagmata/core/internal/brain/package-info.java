/**
 * Compiles the brains of a script into circuits, and runs those as kernels. {@code BrainCompiler} checks the brains and produces a {@code BrainCircuit}; {@code BrainRuntime} ticks that circuit during a trial.
 */
package org.tagmata.core.internal.brain;
