/**
 * The two direct constraint solvers: {@code OdeStepSolver} calls the library's, and {@code
 * OdeTreeSolver} solves the same equations in joint coordinates.
 */
package org.tagmata.physics.ode4j.internal.solver;
