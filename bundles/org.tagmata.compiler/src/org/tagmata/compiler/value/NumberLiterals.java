package org.tagmata.compiler.value;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.tagmata.compiler.check.CheckFindings;
import org.tagmata.compiler.check.ScriptProblem;
import org.tagmata.compiler.check.SpellingSuggester;
import org.tagmata.core.failure.ModelLocation;
import org.tagmata.core.math.Interval;
import org.tagmata.model.Literal;
import org.tagmata.model.value.Quantity;
import org.tagmata.model.value.Unit;

/**
 * Inspects and checks the number literals of a script: their units, and the ranges that make them
 * genes.
 */
public final class NumberLiterals {
  private static final List<String> UNITS =
      Arrays.stream(Unit.values()).map(Unit::symbol).filter(symbol -> !symbol.isEmpty()).toList();

  private NumberLiterals() {}

  /** Checks every literal below the root, whether or not anything uses it. */
  public static void checkAll(EObject root, CheckFindings findings) {
    EcoreUtil.getAllContents(List.of(root))
        .forEachRemaining(
            element -> {
              if (element instanceof Literal literal) {
                checkLiteral(literal, findings);
              }
            });
  }

  /** Returns whether a literal has a range, as in {@code 0.5 in 0.2 .. 0.9}, and so may evolve. */
  public static boolean isGene(Literal literal) {
    return literal.getMin() != null;
  }

  /** Returns whether all units in a literal are known, so that it can be evaluated. */
  static boolean hasKnownUnits(Literal literal) {
    return quantities(literal).allMatch(quantity -> Unit.of(quantity.symbol()).isPresent());
  }

  /**
   * Returns a gene's range in the unit of its value. A bound without a unit is taken to be in that
   * unit already.
   */
  public static Interval geneRange(Literal gene) {
    var unit = gene.getValue().unit();
    return new Interval(convertTo(unit, gene.getMin()), convertTo(unit, gene.getMax()));
  }

  private static double convertTo(Unit unit, Quantity bound) {
    return bound.unit() == unit || bound.unit() == Unit.NONE
        ? bound.value()
        : unit.fromSi(bound.si());
  }

  private static Stream<Quantity> quantities(Literal literal) {
    return isGene(literal)
        ? Stream.of(literal.getValue(), literal.getMin(), literal.getMax())
        : Stream.of(literal.getValue());
  }

  /**
   * Describes an unknown unit. A real unit that scripts lack is converted, not respelt, because the
   * unit with the most similar spelling has another size.
   */
  private static ScriptProblem unknownUnit(ModelLocation location, Quantity quantity) {
    var converted = UnsupportedUnits.convert(quantity).orElse(null);
    if (converted != null) {
      var message =
          "scripts have no unit '%s'; for %s write %s"
              .formatted(quantity.symbol(), quantity, converted);
      return new ScriptProblem(true, location, message, converted);
    }
    var nearest = SpellingSuggester.nearest(quantity.symbol(), UNITS);
    return new ScriptProblem(
        true,
        location,
        SpellingSuggester.describeUnknown("unit", quantity.symbol(), UNITS),
        nearest == null ? null : new Quantity(quantity.value(), nearest).toString());
  }

  private static void checkLiteral(Literal literal, CheckFindings findings) {
    var location = ModelLocation.of(literal);
    if (!hasKnownUnits(literal)) {
      for (var feature : literal.eClass().getEAttributes()) {
        if (literal.eGet(feature) instanceof Quantity quantity
            && Unit.of(quantity.symbol()).isEmpty()) {
          findings.add(unknownUnit(new ModelLocation(literal, feature, -1), quantity));
        }
      }
      return;
    }
    if (!isGene(literal)) {
      return;
    }
    var value = literal.getValue();
    var range = geneRange(literal);
    var text = literal.getMin() + " .. " + literal.getMax();
    if (quantities(literal)
        .anyMatch(
            each ->
                each.unit() != Unit.NONE
                    && !each.unit().dimension().equals(value.unit().dimension()))) {
      findings.error(location, value + " and its range " + text + " need units of one kind");
    } else if (range.low() >= range.high()) {
      findings.error(location, "the range " + text + " is empty; write the lower end first");
    } else if (!Double.isFinite(range.width())) {
      findings.error(location, "the range " + text + " is too wide to compute with; narrow it");
    } else if (!range.contains(value.value())) {
      findings.error(location, value + " is outside its range " + text + "; change either");
    }
  }
}
