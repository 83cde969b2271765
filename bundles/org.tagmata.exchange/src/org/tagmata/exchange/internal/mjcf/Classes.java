package org.tagmata.exchange.internal.mjcf;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.tagmata.exchange.internal.xml.Element;

/**
 * The {@code <default>} classes of an MJCF model, from which elements inherit their attributes.
 */
final class Classes {
  static final String MAIN = "main";

  private static final int MOST_DEFAULTS = 500;

  /**
   * The tags of all kinds of actuator, which share one set of defaults.
   */
  private static final Set<String> ACTUATORS =
      Set.of(
          "general",
          "motor",
          "position",
          "velocity",
          "intvelocity",
          "damper",
          "cylinder",
          "muscle",
          "adhesion");

  /**
   * The default elements of each class by its name, the nearest first.
   */
  private final Map<String, List<Element>> classes = new HashMap<>(Map.of(MAIN, List.of()));

  Classes(Element model) {
    for (var top : model.all("default")) {
      var name = top.text("class", "");
      define(top, MAIN, defaults(top, MAIN));
      if (!name.isEmpty()) {
        classes.put(name, defaults(top, MAIN));
      }
    }
  }

  /**
   * Returns an element's attributes with the defaults of its own class, or else of the inherited class. The element and those defaults are marked as read.
   */
  Settings settings(Element element, String inherited) {
    var settings = peek(element, inherited);
    settings.chain().forEach(each -> each.visit().unsettle());
    return settings;
  }

  /**
   * Returns an element's attributes with their defaults, without marking anything as read.
   */
  Settings peek(Element element, String inherited) {
    var chain = new ArrayList<>(List.of(element));
    for (var each : defaults(element, element.text("class", inherited))) {
      if (kind(each).equals(kind(element))) {
        chain.add(each);
      }
    }
    return new Settings(chain);
  }

  /**
   * Returns the name of the class that the elements in a body or a frame inherit.
   */
  String within(Element body, String inherited) {
    var name = body.text("childclass", inherited);
    defaults(body, name);
    return name;
  }

  private void define(Element element, String name, List<Element> inherited) {
    var chain = new ArrayList<>(inherited);
    for (var child : element.children()) {
      if (!child.tag().equals("default")) {
        // A default that no element uses needs no warning.
        child.settle();
        chain.add(0, child);
      }
    }
    if (chain.size() > MOST_DEFAULTS) {
      throw element.refusal("a class may inherit " + MOST_DEFAULTS + " defaults at most");
    }
    classes.put(name, chain);
    for (var inner : element.all("default")) {
      define(inner, inner.text("class"), chain);
    }
  }

  private List<Element> defaults(Element user, String name) {
    var found = classes.get(name.isEmpty() ? MAIN : name);
    if (found == null) {
      throw user.refusal("there is no default class '" + name + "'");
    }
    return found;
  }

  private static String kind(Element element) {
    return ACTUATORS.contains(element.tag()) ? "general" : element.tag();
  }
}
