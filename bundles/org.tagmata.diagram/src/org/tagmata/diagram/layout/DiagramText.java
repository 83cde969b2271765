package org.tagmata.diagram.layout;

import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.tagmata.diagram.graph.DiagramEdge;
import org.tagmata.model.value.Numbers;

/** The numbers and the labels of wires, as a diagram prints them. */
public final class DiagramText {
  private DiagramText() {}

  /**
   * Formats a number to two decimals and at most three digits, with a typographic minus sign. A
   * number below 0.01 keeps one digit.
   */
  public static String shortNumber(double value) {
    return Numbers.format(
            Math.abs(value) < 0.01 ? value : Math.round(value * 100) / 100.0,
            Math.abs(value) < 0.01 ? 1 : 3)
        .replace('-', '−');
  }

  /** Returns a wire's label: its weight if that is wanted, the copy that it reads, and "off". */
  public static String wireLabel(DiagramEdge edge, boolean withWeight) {
    var weight =
        withWeight && edge.isWeighted()
            ? Stream.of(shortNumber(edge.weight()))
            : Stream.<String>empty();
    return (Stream.concat(weight, edge.label().stream())
                .filter(each -> !each.isEmpty())
                .collect(Collectors.joining(" × "))
            + (edge.isOff() ? " off" : ""))
        .strip();
  }
}
