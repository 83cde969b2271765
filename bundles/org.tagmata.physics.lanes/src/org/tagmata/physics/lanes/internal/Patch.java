package org.tagmata.physics.lanes.internal;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tagmata.physics.lanes.internal.kernel.Call;
import org.tagmata.physics.lanes.internal.kernel.Lanes;
import org.tagmata.physics.lanes.internal.kernel.Table;

/** The points at which a body meets another, or the landscape. */
final class Patch {
  final Body first;

  /** Null for the landscape. */
  final @Nullable Body second;

  /** What the points act on: the first body or, given a second, the motion between them. */
  final Table carrier;

  final List<Contact> contacts = new ArrayList<>();

  /** These keep the carrier of two bodies: before an answer, and before a guess. */
  final List<Call> clearing = new ArrayList<>();

  final List<Call> relating = new ArrayList<>();

  Patch(Lanes lanes, Body first, @Nullable Body second) {
    this.first = first;
    this.second = second;
    carrier = second == null ? first.table : lanes.table(Carrier.LAYOUT);
    if (second != null) {
      clearing.add(lanes.call(Carrier.CLEAR, carrier));
      relating.add(lanes.call(Carrier.RELATE, carrier, first.table, second.table));
    }
  }

  void release() {
    for (int i = 0; i < contacts.size(); i++) {
      contacts.get(i).release();
    }
  }
}
