/**
 * A small compiler for arithmetic that runs in every step of a trial.
 *
 * <p>A {@link org.tagmata.core.internal.kernel.Formula} is ordinary Java over symbolic numbers.
 * Running it once records an expression graph, which is compiled to bytecode for one of three
 * targets: doubles, floats, or vectors of floats with one simulated world in each lane. The two
 * float targets give the same bits. The double target computes exactly what is written.
 */
package org.tagmata.core.internal.kernel;
