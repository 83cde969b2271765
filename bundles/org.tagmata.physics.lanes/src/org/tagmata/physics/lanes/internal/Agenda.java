package org.tagmata.physics.lanes.internal;

import java.util.ArrayList;
import java.util.List;
import org.tagmata.physics.lanes.internal.kernel.Call;

/** The contacts of the coming step. Each lane finds its own in an order that no other affects. */
final class Agenda {
  final List<Contact> contacts = new ArrayList<>();

  /** The patches of those that lie between two bodies. */
  final List<Patch> between = new ArrayList<>();

  /** Whose faces they may touch. */
  final List<Feeler> feelers = new ArrayList<>();

  void clear() {
    contacts.clear();
    between.clear();
    feelers.clear();
  }

  void add(Contact contact) {
    contact.begin();
    contacts.add(contact);
  }

  /** Adds a patch's first contacts, whose points have been placed, and releases the rest. */
  void add(Patch patch, int count) {
    if (count > 0 && patch.second != null) {
      between.add(patch);
      Call.run(patch.relating);
    }
    for (int i = 0; i < patch.contacts.size(); i++) {
      if (i < count) {
        add(patch.contacts.get(i));
      } else {
        patch.contacts.get(i).release();
      }
    }
  }
}
