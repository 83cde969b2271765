package org.tagmata.exchange.internal.mjcf;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;
import org.tagmata.exchange.internal.robot.Link;
import org.tagmata.exchange.internal.robot.Robot;
import org.tagmata.exchange.internal.xml.Element;
import org.tagmata.exchange.internal.xml.Warnings;

/**
 * Reads the contact properties of an MJCF model's geoms: the shapes, friction and colour of each link, and which links collide with each other.
 */
final class Surfaces {
  private final Warnings warnings;
  private final @Nullable Settings floor;
  private final Map<String, Settings> materials = new HashMap<>();
  private final List<Element> contacts;
  private final Set<String> paired = new HashSet<>();
  private final Map<String, Link> owners = new HashMap<>();
  private final Map<Link, Masks> masks = new HashMap<>();

  private record Masks(int type, int affinity) {}

  Surfaces(Element model, Classes classes, @Nullable Settings floor, Warnings warnings) {
    this.warnings = warnings;
    this.floor = floor;
    for (var assets : model.all("asset")) {
      for (var material : assets.all("material")) {
        materials.put(material.text("name", ""), classes.peek(material, Classes.MAIN));
        material.settle();
      }
    }
    contacts = model.all("contact");
    for (var pair : listed("pair")) {
      paired.addAll(List.of(pair.text("geom1"), pair.text("geom2")));
    }
  }

  double floorFriction() {
    return floor == null || friction(floor) == 0 ? 1 : friction(floor);
  }

  /**
   * Gives a link the shapes of its geoms that collide. If none collides, it gets those of its purely visual geoms.
   */
  void cover(Link link, List<Geom> geoms) {
    boolean solid = geoms.stream().anyMatch(geom -> geom.shape() != null && collides(geom));
    int type = 0;
    int affinity = 0;
    Geom first = null;
    for (var geom : geoms) {
      var element = geom.settings().own();
      var shape = geom.shape();
      owners.put(element.text("name", ""), link);
      type |= geom.mask("contype");
      affinity |= geom.mask("conaffinity");
      /**
       * Returns a geom's colour as 0xRRGGBB, or -1 if neither it nor its material states one.
       */
      int colour = colour(geom.settings());
      link.colour = link.colour < 0 ? colour : link.colour;
      if (shape == null) {
        link.meshed = true;
        var name = element.text("name", geom.settings().text("mesh"));
        warnings.leaveOut(
            element,
            "the %s%s of %s is left out"
                .formatted(geom.type(), name.isEmpty() ? "" : " '" + name + "'", link.title()));
      } else if (solid && !collides(geom)) {
        warnings.leaveOut(
            element, element.title("geom") + " collides with nothing, so only its mass is kept");
      } else {
        link.shapes.add(shape);
        if (!geom.likeness().isEmpty()) {
          warnings.add(element.place(), geom.likeness());
        }
        first = first == null ? geom : first;
        link.friction = grip(first.settings());
        if (grip(geom.settings()) != link.friction) {
          warnings.add(
              element.place(),
              element.title("geom")
                  + " gets the friction of its body's first, as a segment has one");
        }
      }
    }
    masks.put(link, new Masks(type, affinity));
  }

  /**
   * Returns which pairs of links collide, or null if contacts are disabled. It applies MuJoCo's filters to the tree as the model states it, so it must be called before the tree is normalised.
   */
  @Nullable BiPredicate<Link, Link> collisions(Robot robot, Settings flags) {
    boolean parents = flags.text("filterparent").equals("disable");
    var forced = new HashSet<List<Link>>();
    for (var pair : listed("pair")) {
      var one = owners.get(pair.text("geom1"));
      var other = owners.get(pair.text("geom2"));
      if (one != null && other != null) {
        forced.addAll(List.of(List.of(one, other), List.of(other, one)));
      }
    }
    var excluded = new HashSet<List<String>>();
    for (var exclude : listed("exclude")) {
      excluded.add(List.of(exclude.text("body1"), exclude.text("body2")));
      excluded.add(List.of(exclude.text("body2"), exclude.text("body1")));
    }
    if (flags.text("contact").equals("disable")) {
      return null;
    }
    var neighbours = robot.neighbours();
    var none = new Masks(0, 0);
    return (one, other) -> {
      var a = masks.getOrDefault(one, none);
      var b = masks.getOrDefault(other, none);
      return forced.contains(List.of(one, other))
          || (((a.type() & b.affinity()) | (b.type() & a.affinity())) != 0
              && (parents || !neighbours.test(one, other))
              && !excluded.contains(List.of(one.name, other.name)));
    };
  }

  private List<Element> listed(String tag) {
    return contacts.stream().flatMap(contact -> contact.all(tag).stream()).toList();
  }

  private boolean collides(Geom geom) {
    return (geom.mask("contype") | geom.mask("conaffinity")) != 0
        || paired.contains(geom.settings().own().text("name", ""));
  }

  /**
   * Returns the friction that a segment needs to grip the floor as this geom does. MuJoCo takes the greater of two coefficients unless one geom has priority, whereas Tagmata takes their geometric mean.
   */
  private double grip(Settings geom) {
    double lead = geom.number("priority", 0) - (floor == null ? 0 : floor.number("priority", 0));
    double own = friction(geom);
    double ground = floor == null ? 1 : friction(floor);
    double both = lead > 0 ? own : lead < 0 ? ground : Math.max(own, ground);
    return both * both / floorFriction();
  }

  private static double friction(Settings geom) {
    return Math.max(0, geom.overlay("friction", 3, 1)[0]);
  }

  private int colour(Settings geom) {
    var material = materials.get(geom.text("material"));
    var painted = geom.has("rgba") || material == null ? geom : material;
    return painted.has("rgba") ? painted.of("rgba").colour("rgba") : -1;
  }
}
