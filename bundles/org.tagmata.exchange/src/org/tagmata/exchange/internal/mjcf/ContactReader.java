package org.tagmata.exchange.internal.mjcf;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiPredicate;
import org.jspecify.annotations.Nullable;
import org.tagmata.exchange.internal.robot.RobotLink;
import org.tagmata.exchange.internal.robot.RobotModel;
import org.tagmata.exchange.internal.xml.ImportWarnings;
import org.tagmata.exchange.internal.xml.XmlElement;

/**
 * Reads the contact properties of an MJCF model's geoms: the shapes, friction and colour of each
 * link, and which links collide with each other.
 */
final class ContactReader {
  private final ImportWarnings warnings;
  private final @Nullable InheritedAttributes floor;
  private final Map<String, InheritedAttributes> materials = new HashMap<>();
  private final List<XmlElement> contacts;
  private final Set<String> explicitlyPairedGeoms = new HashSet<>();
  private final Map<String, RobotLink> linksByGeom = new HashMap<>();
  private final Map<RobotLink, CollisionMasks> masks = new HashMap<>();

  private record CollisionMasks(int type, int affinity) {}

  ContactReader(
      XmlElement model,
      DefaultClasses classes,
      @Nullable InheritedAttributes floor,
      ImportWarnings warnings) {
    this.warnings = warnings;
    this.floor = floor;
    for (var assets : model.childrenNamed("asset")) {
      for (var material : assets.childrenNamed("material")) {
        materials.put(
            material.text("name", ""), classes.peekAttributesOf(material, DefaultClasses.MAIN));
        material.markAccountedFor();
      }
    }
    contacts = model.childrenNamed("contact");
    for (var pair : contactElements("pair")) {
      explicitlyPairedGeoms.addAll(List.of(pair.text("geom1"), pair.text("geom2")));
    }
  }

  double floorFriction() {
    return floor == null || friction(floor) == 0 ? 1 : friction(floor);
  }

  /**
   * Gives a link the shapes of its geoms that collide. If none collides, it gets those of its
   * purely visual geoms.
   */
  void addShapes(RobotLink link, List<MjcfGeom> geoms) {
    boolean hasCollidingShape =
        geoms.stream().anyMatch(geom -> geom.nearestShape() != null && collides(geom));
    int type = 0;
    int affinity = 0;
    MjcfGeom first = null;
    for (var geom : geoms) {
      var element = geom.attributes().element();
      var shape = geom.nearestShape();
      linksByGeom.put(element.text("name", ""), link);
      type |= geom.collisionMask("contype");
      affinity |= geom.collisionMask("conaffinity");
      int colour = colour(geom.attributes());
      link.colour = link.colour < 0 ? colour : link.colour;
      if (shape == null) {
        link.hasOmittedShape = true;
        var name = element.text("name", geom.attributes().text("mesh"));
        warnings.addOmitted(
            element,
            "the %s%s of %s is left out"
                .formatted(
                    geom.type(), name.isEmpty() ? "" : " '" + name + "'", link.quotedName()));
      } else if (hasCollidingShape && !collides(geom)) {
        warnings.addOmitted(
            element, element.describe("geom") + " collides with nothing, so only its mass is kept");
      } else {
        link.shapes.add(shape);
        if (!geom.approximationWarning().isEmpty()) {
          warnings.add(element.source(), geom.approximationWarning());
        }
        first = first == null ? geom : first;
        link.friction = equivalentFriction(first.attributes());
        if (equivalentFriction(geom.attributes()) != link.friction) {
          warnings.add(
              element.source(),
              element.describe("geom")
                  + " gets the friction of its body's first geom, as a segment has only one friction");
        }
      }
    }
    masks.put(link, new CollisionMasks(type, affinity));
  }

  /**
   * Returns which pairs of links collide, or null if contacts are disabled. It applies MuJoCo's
   * filters to the tree as the model states it, so it must be called before the tree is normalised.
   */
  @Nullable BiPredicate<RobotLink, RobotLink> collisionFilter(
      RobotModel robot, InheritedAttributes flags) {
    boolean parentsCollide = flags.text("filterparent").equals("disable");
    var explicitPairs = new HashSet<List<RobotLink>>();
    for (var pair : contactElements("pair")) {
      var one = linksByGeom.get(pair.text("geom1"));
      var other = linksByGeom.get(pair.text("geom2"));
      if (one != null && other != null) {
        explicitPairs.addAll(List.of(List.of(one, other), List.of(other, one)));
      }
    }
    var excluded = new HashSet<List<String>>();
    for (var exclude : contactElements("exclude")) {
      excluded.add(List.of(exclude.text("body1"), exclude.text("body2")));
      excluded.add(List.of(exclude.text("body2"), exclude.text("body1")));
    }
    if (flags.text("contact").equals("disable")) {
      return null;
    }
    var neighbours = robot.adjacency();
    var none = new CollisionMasks(0, 0);
    return (one, other) -> {
      var a = masks.getOrDefault(one, none);
      var b = masks.getOrDefault(other, none);
      return explicitPairs.contains(List.of(one, other))
          || (((a.type() & b.affinity()) | (b.type() & a.affinity())) != 0
              && (parentsCollide || !neighbours.test(one, other))
              && !excluded.contains(List.of(one.name, other.name)));
    };
  }

  private List<XmlElement> contactElements(String tag) {
    return contacts.stream().flatMap(contact -> contact.childrenNamed(tag).stream()).toList();
  }

  private boolean collides(MjcfGeom geom) {
    return (geom.collisionMask("contype") | geom.collisionMask("conaffinity")) != 0
        || explicitlyPairedGeoms.contains(geom.attributes().element().text("name", ""));
  }

  /**
   * Returns the friction that a segment needs to grip the floor as this geom does. MuJoCo takes the
   * greater of two coefficients unless one geom has priority, whereas Tagmata takes their geometric
   * mean.
   */
  private double equivalentFriction(InheritedAttributes geom) {
    double priorityLead =
        geom.number("priority", 0) - (floor == null ? 0 : floor.number("priority", 0));
    double geomFriction = friction(geom);
    double ground = floor == null ? 1 : friction(floor);
    double contactFriction =
        priorityLead > 0
            ? geomFriction
            : priorityLead < 0 ? ground : Math.max(geomFriction, ground);
    return contactFriction * contactFriction / floorFriction();
  }

  private static double friction(InheritedAttributes geom) {
    return Math.max(0, geom.layeredNumbers("friction", 3, 1)[0]);
  }

  /** Returns a geom's colour as 0xRRGGBB, or -1 if neither it nor its material states one. */
  private int colour(InheritedAttributes geom) {
    var material = materials.get(geom.text("material"));
    var colourSource = geom.has("rgba") || material == null ? geom : material;
    return colourSource.has("rgba") ? colourSource.ownerOf("rgba").colour("rgba") : -1;
  }
}
