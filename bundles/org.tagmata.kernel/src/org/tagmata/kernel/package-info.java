/**
 * A small compiler for the arithmetic that runs in every step of a trial.
 *
 * <p>A {@code Formula} is ordinary Java over symbolic numbers such as {@code Num} and {@code Vec}.
 * Running it once records an expression graph, which is compiled to bytecode for one of three
 * targets: doubles, floats, or vectors of floats with one simulated world in each lane. The two
 * float targets give the same bits. The double target computes exactly what is written.
 *
 * <p>Start with {@code LaneContext}, which creates the tables and binds formulas to them.
 */
package org.tagmata.kernel;
