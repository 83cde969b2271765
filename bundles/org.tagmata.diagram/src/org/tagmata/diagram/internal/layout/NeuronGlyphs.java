package org.tagmata.diagram.internal.layout;

import java.util.Optional;
import java.util.function.DoubleUnaryOperator;

/**
 * The small plots that are drawn on neurons to show what their functions do. Both axes run from -1
 * to 1.
 */
public final class NeuronGlyphs {
  private NeuronGlyphs() {}

  /** Returns the curve for a neuron's function, if that function has one. */
  public static Optional<DoubleUnaryOperator> of(String word) {
    return Optional.ofNullable(
        switch (word) {
          case "sinusoidal" -> x -> -Math.sin(2 * Math.PI * x);
          case "sin" -> x -> Math.sin(Math.PI * x);
          case "cos" -> x -> Math.cos(Math.PI * x);
          case "saw" -> x -> 2 * ((x + 1) * 0.999 % 1) - 1;
          case "tanh", "sigmoid", "atan" -> x -> Math.tanh(3 * x);
          case "sign", "threshold" -> x -> x < 0 ? -1 : 1;
          case "abs" -> x -> 2 * Math.abs(x) - 1;
          case "exp" -> x -> 2 * Math.exp(2 * x - 2) - 1;
          case "smooth", "log" -> x -> 1 - 2 * Math.exp(-2 * x - 2);
          case "clock", "integrate" -> x -> Math.min(1, 1.5 * x + 0.5);
          case "noise" -> x -> Math.sin(23 * x) * Math.cos(7 * x);
          default -> (DoubleUnaryOperator) null;
        });
  }
}
