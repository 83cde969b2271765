package org.tagmata.physics.lanes.internal;

import org.tagmata.physics.lanes.internal.kernel.Flag;
import org.tagmata.physics.lanes.internal.kernel.Layout;
import org.tagmata.physics.lanes.internal.kernel.Layout.Field;
import org.tagmata.physics.lanes.internal.kernel.Num;
import org.tagmata.physics.lanes.internal.kernel.Operand;

/**
 * The fields of a force that is linear on each of three sides of two edges, as a motor's is.
 *
 * <p>An answer assumes a side for every row. The rows then walk in a straight line towards it, and
 * stop when the first meets an edge; that one changes sides, and the next answer is sought. This is
 * Katzenelson's method. Unlike changing all wrong guesses at once, it cannot go round in circles.
 *
 * @param side -1 below the lower edge, 0 between the edges, 1 above the upper
 * @param place how far it has walked
 * @param next where the latest answer puts it
 * @param share of the way there at which it meets an edge; 1 if it meets none
 */
record Row(Field side, Field place, Field next, Field share) {
  /** Stands for no edge. */
  static final double FAR = 1e30;

  /** In m/s or rad/s: so far beyond an edge, rounding may have put it there. */
  static final double ROUNDING = 1e-12;

  Row(Layout layout) {
    this(layout.number(), layout.number(), layout.number(), layout.number());
  }

  /** In some lanes, puts it at a place, and on the side that this lies on. */
  void start(Operand table, Flag where, Num at, Num low, Num high) {
    table.set(place, where.pick(at, table.get(place)));
    table.set(side, where.pick(sideOf(at, low, high), table.get(side)));
  }

  Flag isBetween(Operand table) {
    return table.get(side).abs().below(0.5);
  }

  /**
   * What a kernel does with a row's answer. Nearly all answers meet no edge, so that is found out
   * first, and cheaply.
   */
  enum Look {
    /** Keeps it. */
    TAKE,
    /** Tells the world how soon the walk towards it meets an edge. */
    MEET
  }

  /** Looks at the answer, and gives whether it lies beyond an edge of the row's side. */
  Flag look(Look look, Operand table, Operand common, Num given, Num low, Num high, Num tolerance) {
    var answer = look == Look.TAKE ? given : table.get(next);
    var under = table.get(side).below(0);
    var over = table.get(side).above(0);
    var edge =
        answer.clamp(
            under.pick(Num.of(-FAR), over.pick(high, low)),
            over.pick(Num.of(FAR), under.pick(low, high)));
    return note(look, table, common, answer, edge, answer.minus(edge).abs().above(tolerance));
  }

  /** The same for a row with one edge, at 0, below which its side is -1. */
  Flag look(Look look, Operand table, Operand common, Num given, Num tolerance) {
    var answer = look == Look.TAKE ? given : table.get(next);
    var beyond = table.get(side).below(0).pick(answer, answer.negate());
    return note(look, table, common, answer, Num.ZERO, beyond.above(tolerance));
  }

  /**
   * Walks as far as the world allows.
   *
   * @param met whether it has met an edge in any lane; it changes sides where that stops the walk
   */
  void walk(Operand table, Operand common, boolean met) {
    var stride = common.get(Common.STRIDE);
    var way = table.get(next).minus(table.get(place));
    if (met) {
      var stays = table.get(share).above(stride).or(stride.below(1).not());
      var turned = isBetween(table).keep(way.below(0).pick(Num.of(-1), Num.ONE));
      table.set(side, stays.pick(table.get(side), turned));
    }
    table.add(place, stride.below(1).keep(way.times(stride)));
  }

  private Flag note(Look look, Operand table, Operand common, Num answer, Num edge, Flag crosses) {
    if (look == Look.TAKE) {
      table.set(next, answer);
    } else {
      var room = edge.minus(table.get(place)).abs();
      table.set(share, crosses.pick(room.over(room.plus(answer.minus(edge).abs())), Num.ONE));
      common.set(Common.SOONEST, common.get(Common.SOONEST).min(table.get(share)));
    }
    return crosses;
  }

  private static Num sideOf(Num at, Num low, Num high) {
    return at.below(low).pick(Num.of(-1), at.above(high).count());
  }
}
