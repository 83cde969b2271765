package org.tagmata.kernel;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BinaryOperator;
import java.util.function.DoubleUnaryOperator;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.tagmata.core.math.RandomStream;
import org.tagmata.core.math.Vec3;
import org.tagmata.kernel.LaneLayout.ScalarField;

/** Tests that compiled formulas compute what they say, on every target. */
class KernelTest {
  private static final LaneLayout LAYOUT = new LaneLayout();
  private static final List<ScalarField> FIELDS =
      Stream.generate(LAYOUT::number).limit(64).toList();
  private static final ScalarField A = FIELDS.get(0);
  private static final ScalarField B = FIELDS.get(1);
  private static final ScalarField OUT = FIELDS.get(2);

  static Stream<LaneContext> targets() {
    return Stream.of(
        LaneContext.ofDoubles(),
        LaneContext.ofFloats(false, false),
        LaneContext.ofFloats(false, true));
  }

  @Test
  void theseTestsRunOnVectors() {
    assertThat(LaneContext.widest()).isGreaterThanOrEqualTo(4);
  }

  @Test
  void doublesRoundAsJavaDoesDownToTheSignOfZero() {
    var formula =
        binaryFormula(
            (a, b) -> a.times(0).plus(b.times(0)).atan2(Num.of(-1)).plus(a.times(b).plus(0.1)));
    for (double a : new double[] {-0.3, 0.7}) {
      assertThat(apply(LaneContext.ofDoubles(), formula, a, -1.9))
          .isEqualTo(StrictMath.atan2(a * 0 + -1.9 * 0, -1) + (a * -1.9 + 0.1));
    }
  }

  @Test
  void floatsApproximateTheFunctionsOfStrictMath() {
    assertApproximates(Num::sin, StrictMath::sin, -10, 10, 2e-6);
    assertApproximates(Num::cos, StrictMath::cos, -10, 10, 2e-6);
    assertApproximates(Num::asin, StrictMath::asin, -1, 1, 2e-6);
    assertApproximates(Num::atan, StrictMath::atan, -50, 50, 2e-6);
    assertApproximates(x -> x.atan2(Num.of(-2)), x -> StrictMath.atan2(x, -2), -9, 9.1, 2e-6);
    assertApproximates(Num::exp, StrictMath::exp, -20, 20, 1e-5);
    assertApproximates(Num::log, StrictMath::log, 1e-9, 3, 2e-6);
    assertApproximates(Num::log, StrictMath::log, 1, 1e30, 2e-6);
    assertApproximates(Num::floor, Math::floor, -5, 5, 0);
    assertApproximates(Num::rint, Math::rint, -5, 5, 0);
    assertApproximates(Num::signum, Math::signum, -5, 5, 0);
  }

  @ParameterizedTest
  @ValueSource(ints = {1, 2, 3, 4, 5, 6})
  void aLongRandomFormulaHasTheScalarBitsInEveryLaneAndIsCloseToDoubles(int seed) {
    var formula = new Formula("Random", trace -> scramble(trace.next(), RandomStream.of(seed)));
    var wide = LaneContext.ofFloats(false, true);
    var all = wide.table(LAYOUT);
    for (int lane = 0; lane < wide.width(); lane++) {
      fill(all, lane, lane);
    }
    wide.call(formula, all).run();
    for (int lane = 0; lane < wide.width(); lane++) {
      var twin = tableAfterRunning(LaneContext.ofFloats(false, false), formula, lane);
      var exact = tableAfterRunning(LaneContext.ofDoubles(), formula, lane);
      for (var field : FIELDS) {
        assertThat(all.get(field, lane)).isEqualTo(twin.get(field, 0));
        assertThat(all.get(field, lane)).isCloseTo(exact.get(field, 0), within(1e-3));
      }
    }
  }

  @ParameterizedTest
  @MethodSource("targets")
  void fieldsAreReadBeforeTheyAreWrittenHoweverTheKernelIsCut(LaneContext lanes) {
    var rotate =
        new Formula(
            "Rotate",
            trace -> {
              var table = trace.next();
              var old = FIELDS.stream().map(table::get).toList();
              for (int i = 0; i < old.size(); i++) {
                var next = old.get((i + 1) % old.size());
                table.set(FIELDS.get(i), i % 2 == 0 ? next : next.above(old.get(0)).keep(next));
              }
            });
    var table = lanes.table(LAYOUT);
    FIELDS.forEach(field -> table.fill(field, field.index()));
    lanes.call(rotate, table).run();
    for (var field : FIELDS) {
      assertThat(table.get(field, lanes.width() - 1))
          .isEqualTo((field.index() + 1) % FIELDS.size());
    }
  }

  @ParameterizedTest
  @MethodSource("targets")
  void aKernelReturnsWhatItFindsInAnyLane(LaneContext lanes) {
    var table = lanes.table(LAYOUT);
    table.fill(A, -3);
    var any = lanes.call(new Formula("Any", trace -> trace.returnAny(trace.next().is(A))), table);
    var max = lanes.call(new Formula("Most", trace -> trace.returnMax(trace.next().get(A))), table);
    assertThat(any.test()).isFalse();
    assertThat(max.run()).isEqualTo(-3);
    table.set(A, lanes.width() - 1, 2);
    assertThat(any.test()).isTrue();
    assertThat(max.run()).isEqualTo(2);
  }

  @ParameterizedTest
  @MethodSource("targets")
  void notANumberPassesThroughBounds(LaneContext lanes) {
    var formula = binaryFormula((a, b) -> a.min(b).max(-1).clamp(-1, 1));
    assertThat(apply(lanes, formula, Double.NaN, 0.5)).isNaN();
    assertThat(apply(lanes, formula, 3, 0.5)).isEqualTo(0.5);
  }

  @Test
  void aPlanarKernelIgnoresWhatLiesAcrossThePlane() {
    var layout = new LaneLayout();
    var vector = layout.polar();
    var length = layout.number();
    var formula =
        new Formula(
            "Length",
            trace -> {
              var table = trace.next();
              table.set(length, table.get(vector).length());
            });
    for (boolean planar : new boolean[] {false, true}) {
      var lanes = LaneContext.ofFloats(planar, false);
      var table = lanes.table(layout);
      table.set(vector, 0, new Vec3(3, 12, 4));
      lanes.call(formula, table).run();
      assertThat(table.get(length, 0)).isEqualTo(planar ? 5 : 13);
    }
  }

  @ParameterizedTest
  @MethodSource("targets")
  void tablesThatDoNotFitAreRefused(LaneContext lanes) {
    var formula = binaryFormula(Num::plus);
    assertThatThrownBy(() -> lanes.call(formula)).hasMessageContaining("do not fit");
    assertThatThrownBy(() -> lanes.call(formula, lanes.table(new LaneLayout())))
        .hasMessageContaining("do not fit");
  }

  @Test
  void aMultiplyAddWithoutTheInstructionRoundsOnlyOnce() {
    // The product is just short of half a unit in the last place, and rounds up to it as a double.
    float a = 0x1.000002p-12f;
    float b = 0x1.fffffcp-13f;
    float c = 0x1.000002p0f;
    assertThat(Kernel.fmaInDoubles(a, b, c))
        .isEqualTo(Math.fma(a, b, c))
        .isNotEqualTo((float) ((double) a * b + c));
    var random = RandomStream.of(1);
    for (int i = 0; i < 100_000; i++) {
      float[] x = new float[3];
      for (int k = 0; k < 3; k++) {
        x[k] = (float) Math.scalb(random.between(-1, 1), random.nextInt(90) - 75);
      }
      assertThat(Kernel.fmaInDoubles(x[0], x[1], x[2])).isEqualTo(Math.fma(x[0], x[1], x[2]));
    }
  }

  private static Formula binaryFormula(BinaryOperator<Num> body) {
    return new Formula(
        "Test",
        trace -> {
          var table = trace.next();
          table.set(OUT, body.apply(table.get(A), table.get(B)));
        });
  }

  private static double apply(LaneContext lanes, Formula formula, double a, double b) {
    var table = lanes.table(LAYOUT);
    table.fill(A, a);
    table.fill(B, b);
    lanes.call(formula, table).run();
    return table.get(OUT, 0);
  }

  /**
   * Asserts that floats approximate a function. The allowed error is absolute for values up to 1,
   * and relative above that.
   */
  private static void assertApproximates(
      UnaryOperator<Num> body, DoubleUnaryOperator exact, double from, double to, double error) {
    var formula = binaryFormula((a, b) -> body.apply(a));
    var lanes = LaneContext.ofFloats(false, false);
    for (int i = 0; i <= 200; i++) {
      float x = (float) (from + (to - from) * i / 200);
      double expected = exact.applyAsDouble(x) + 0.0;
      assertThat(apply(lanes, formula, x, 0))
          .as("at %s", x)
          .isCloseTo(expected, within(error * Math.max(1, Math.abs(expected))));
    }
  }

  /**
   * Overwrites every field with a random continuous function of many fields, whose values stay
   * small.
   */
  private static void scramble(TableOperand table, RandomStream random) {
    var pool = new ArrayList<>(List.of(Num.ZERO, Num.ONE, Num.of(-1)));
    FIELDS.forEach(field -> pool.add(table.get(field)));
    for (int i = 0; i < 400; i++) {
      var a = pool.get(random.nextInt(pool.size()));
      var b = pool.get(random.nextInt(pool.size()));
      var c = pool.get(random.nextInt(pool.size()));
      pool.add(
          switch (random.nextInt(8)) {
            case 0 -> a.times(b).plus(c).times(0.5);
            case 1 -> c.minus(a.times(b)).over(2);
            case 2 -> a.negate().times(b.negate().abs());
            case 3 -> a.over(b.square().plus(1));
            case 4 -> a.square().plus(1).sqrt().minus(1);
            case 5 -> a.clamp(b.min(c), b.max(c));
            case 6 -> a.below(b).not().or(Mask.NEVER).and(Mask.ALWAYS).select(a, b);
            default -> a.times(3).sin();
          });
    }
    FIELDS.forEach(field -> table.set(field, pool.get(pool.size() - 1 - random.nextInt(200))));
  }

  private static LaneTable tableAfterRunning(LaneContext lanes, Formula formula, int seed) {
    var table = lanes.table(LAYOUT);
    fill(table, 0, seed);
    lanes.call(formula, table).run();
    return table;
  }

  private static void fill(LaneTable table, int lane, int seed) {
    var random = RandomStream.of(seed, 7);
    FIELDS.forEach(field -> table.set(field, lane, (float) random.between(-1, 1)));
  }
}
