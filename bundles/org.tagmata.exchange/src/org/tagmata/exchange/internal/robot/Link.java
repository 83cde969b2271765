package org.tagmata.exchange.internal.robot;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Vec3;
import org.tagmata.exchange.internal.xml.Place;

/** A body of MJCF, a link of URDF or a part of a creature. What it holds is in its own frame. */
public final class Link {
  public String name;
  public final Place place;

  /** Its frame in its parent's. */
  public Pose pose = Pose.IDENTITY;

  /** The name of the joint that it hangs by; may be empty. */
  public String joint = "";

  /** In the order in which they apply, from the parent on. With none, it is fixed. */
  public final List<Freedom> freedoms = new ArrayList<>();

  public final List<Shape> shapes = new ArrayList<>();
  public final List<Link> children = new ArrayList<>();

  /** The points at which muscles end, by name. */
  public final Map<String, Vec3> sites = new LinkedHashMap<>();

  public Mass mass = Mass.NONE;

  /** As a segment's, of which a contact takes the geometric mean. */
  public double friction = 1;

  /** As 0xRRGGBB, or -1 for none. */
  public int colour = -1;

  /** Whether the model gives it a shape that had to be left out. */
  public boolean meshed;

  public Link(String name, Place place) {
    this.name = name;
    this.place = place;
  }

  /** This and all below it, depth first. */
  public List<Link> all() {
    var all = new ArrayList<Link>();
    var next = new ArrayDeque<>(List.of(this));
    while (!next.isEmpty()) {
      var link = next.pop();
      all.add(link);
      for (int i = link.children.size() - 1; i >= 0; i--) {
        next.push(link.children.get(i));
      }
    }
    return all;
  }

  /** Moves all that it holds, while its frame stays. */
  public void transform(Pose change) {
    shapes.replaceAll(shape -> shape.placed(change));
    sites.replaceAll((site, point) -> change.apply(point));
    freedoms.forEach(freedom -> freedom.transform(change));
    children.forEach(child -> child.pose = change.apply(child.pose));
    mass = mass.placed(change);
  }

  /** Takes another frame, given in the present one, while all that it holds stays. */
  public void reframe(Pose frame) {
    transform(frame.inverse());
    pose = pose.apply(frame);
  }

  /** Whether it is a mere frame, with or without a mass. */
  boolean isBare() {
    return shapes.isEmpty() && !meshed;
  }

  public String title() {
    return "'" + name + "'";
  }
}
