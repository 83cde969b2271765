/**
 * Expressions over one moment of a trial, such as {@code abs(torso.pitch) > 20deg}, from which
 * scripts make measures and endings. {@link org.tagmata.compiler.measure.StateExpressionCompiler}
 * checks them, and the trial evaluates them.
 */
package org.tagmata.compiler.measure;
