package org.tagmata.exchange.internal.mjcf;

import java.util.Arrays;
import java.util.List;
import org.tagmata.core.math.Interval;
import org.tagmata.core.math.Vec3;
import org.tagmata.exchange.internal.xml.Element;

/**
 * An element's attributes together with those that it inherits.
 *
 * @param chain the element, and then its defaults from the nearest on
 */
record Settings(List<Element> chain) {
  Element own() {
    return chain.get(0);
  }

  /** The element that has the last word on an attribute. */
  Element of(String name) {
    // Every one is asked, as those that are overruled need no warning either.
    var holders = chain.stream().filter(element -> element.has(name)).toList();
    return holders.isEmpty() ? own() : holders.get(0);
  }

  boolean has(String name) {
    return of(name).has(name);
  }

  String text(String name) {
    return of(name).text(name, "");
  }

  String choice(String name, String... words) {
    return of(name).choice(name, words);
  }

  double number(String name, double otherwise) {
    return of(name).number(name, otherwise);
  }

  double amount(String name, double otherwise) {
    return of(name).amount(name, otherwise);
  }

  Vec3 vector(String name, Vec3 otherwise) {
    return of(name).vector(name, otherwise);
  }

  /** A list of which each element may give the start alone. */
  double[] overlay(String name, int length, double... otherwise) {
    var numbers = Arrays.copyOf(otherwise, length);
    for (int i = chain.size() - 1; i >= 0; i--) {
      if (chain.get(i).has(name)) {
        var given = chain.get(i).numbers(name, 0, length);
        System.arraycopy(given, 0, numbers, 0, given.length);
      }
    }
    return numbers;
  }

  /** A range that a flag switches on or off; without the flag, it holds if it is given. */
  Interval range(String name, String flag) {
    var limited = choice(flag, "auto", "true", "false");
    var ends = overlay(name, 2);
    if (limited.equals("false") || (ends[0] == 0 && ends[1] == 0)) {
      return Interval.ALL;
    } else if (ends[0] >= ends[1]) {
      throw of(name).refusal(of(name).quoted(name) + " must go from a lower number to a higher");
    }
    return new Interval(ends[0], ends[1]);
  }
}
