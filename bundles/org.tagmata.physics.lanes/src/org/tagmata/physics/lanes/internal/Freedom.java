package org.tagmata.physics.lanes.internal;

import org.tagmata.physics.lanes.internal.kernel.Lanes;
import org.tagmata.physics.lanes.internal.kernel.Layout;
import org.tagmata.physics.lanes.internal.kernel.Layout.Field;
import org.tagmata.physics.lanes.internal.kernel.Layout.SixField;
import org.tagmata.physics.lanes.internal.kernel.Layout.VecField;
import org.tagmata.physics.lanes.internal.kernel.Table;

/** One axis of a joint in every lane: an unknown of the step, and its row of the equations. */
final class Freedom {
  static final Layout LAYOUT = new Layout();

  /** The twist that a unit of its speed gives the bodies below. */
  static final SixField MOTION = LAYOUT.six();

  /** Its direction at rest; the one or the other is zero. */
  static final VecField TURNS = LAYOUT.axial();

  static final VecField SLIDES = LAYOUT.polar();
  static final Field POSITION = LAYOUT.number();
  static final Field SPEED = LAYOUT.number();

  /** The latest answer for its speed. */
  static final Field ANSWER = LAYOUT.number();

  /** Its row's entries for the root's twist. */
  static final SixField ROOT = LAYOUT.six();

  /** Its row's own entry and, once it has been eliminated, the inverse of that. */
  static final Field DIAGONAL = LAYOUT.number();

  /** Its row's right side. */
  static final Field MOMENTUM = LAYOUT.number();

  final int index;

  /** In the layout of a {@link Drive}. */
  final Table table;

  final Body body;

  /** What the body's twist adds this freedom's to. */
  final Body base;

  /** The next freedom of a body, which hangs from another. */
  Freedom(Lanes lanes, int index, Body body, Body parent) {
    this.index = index;
    this.body = body;
    table = lanes.table(Drive.LAYOUT);
    base = body.chain.isEmpty() ? parent : body;
    if (body.chain.isEmpty()) {
      body.chain.addAll(parent.chain);
    }
    body.chain.add(this);
  }
}
