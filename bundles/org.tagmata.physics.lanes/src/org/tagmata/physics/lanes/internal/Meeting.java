package org.tagmata.physics.lanes.internal;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.math.Vec3;
import org.tagmata.physics.ode4j.internal.Collider;

/** Hands the points that ode4j's collider finds, lane by lane, to the contacts of one patch. */
final class Meeting implements Collider.Finder {
  /** In metres: points closer than this are one. */
  private static final double SAME = 5e-4;

  private final Shape first;
  private final Patch patch;
  private final IntToDoubleFunction friction;
  private final List<Feeler> feelers = new ArrayList<>();
  private final List<Vec3> arms = new ArrayList<>();
  private int lane;
  private int most;

  /**
   * That of a solid with another, or with obstacles.
   *
   * @param friction of the other side, by lane
   */
  Meeting(Shape first, @Nullable Shape second, IntToDoubleFunction friction) {
    this.first = first;
    this.friction = friction;
    patch = new Patch(first.stock.lanes(), first.body, second == null ? null : second.body);
    feelers.add(new Feeler(first, patch));
    if (second != null) {
      feelers.add(new Feeler(second, patch));
    }
  }

  /** One of the contacts, which is made if it is the next. */
  Contact contact(int index) {
    if (index == patch.contacts.size()) {
      var stock = first.stock;
      var contact = new Contact(stock, stock.lanes().table(Coulomb.LAYOUT), patch.carrier, false);
      first.describe(contact, friction);
      patch.contacts.add(contact);
    }
    return patch.contacts.get(index);
  }

  /** Says that the coming points are those of a lane. */
  Meeting in(int next) {
    lane = next;
    arms.clear();
    return this;
  }

  /** Whether the lane has got any. */
  boolean hasPoints() {
    return !arms.isEmpty();
  }

  @Override
  public void add(Vec3 position, Vec3 normal, double gap) {
    boolean flat = first.stock.lanes().isPlanar();
    var root = first.stock.root().table;
    var arm =
        new Vec3(
            position.x() - root.get(Body.POSITION.x(), lane),
            flat ? 0 : position.y() - root.get(Body.POSITION.y(), lane),
            position.z() - root.get(Body.POSITION.z(), lane));
    var towards = flat ? new Vec3(normal.x(), 0, normal.z()) : normal;
    for (var other : arms) {
      if (other.minus(arm).length() < SAME) {
        return;
      }
    }
    if (towards.dot(towards) > 0.01 && arms.size() < Collider.MOST_POINTS) {
      var table = contact(arms.size()).table;
      if (arms.size() == most) {
        table.fill(Contact.GAP, Contact.NONE);
        most++;
      }
      table.set(Contact.ARM, lane, arm);
      table.set(Contact.NORMAL, lane, towards.unit());
      table.set(Contact.GAP, lane, gap);
      arms.add(arm);
    }
  }

  /** Puts the points of all lanes on the agenda. */
  void close(Agenda agenda) {
    close(agenda, most);
    most = 0;
  }

  /** The same for so many contacts that a kernel has placed. */
  void close(Agenda agenda, int count) {
    agenda.add(patch, count);
    for (int i = 0; count > 0 && i < feelers.size(); i++) {
      agenda.feelers.add(feelers.get(i));
    }
  }
}
