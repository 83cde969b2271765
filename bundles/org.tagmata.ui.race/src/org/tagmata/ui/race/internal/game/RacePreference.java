package org.tagmata.ui.race.internal.game;

import java.util.Locale;
import org.eclipse.core.runtime.ILog;
import org.eclipse.core.runtime.preferences.InstanceScope;
import org.osgi.service.prefs.BackingStoreException;

/**
 * The settings of the race that the workspace's preferences keep. Each constant's name, in lower
 * case, is its stored key.
 */
enum RacePreference {
  PLAYER(System.getProperty("user.name", "Player")),
  SECOND_PLAYER("Guest"),
  KEYS("");

  private static final String NODE = "org.tagmata.ui.race";

  private final String defaultValue;

  RacePreference(String defaultValue) {
    this.defaultValue = defaultValue;
  }

  String get() {
    return InstanceScope.INSTANCE.getNode(NODE).get(key(), defaultValue);
  }

  void set(String value) {
    var node = InstanceScope.INSTANCE.getNode(NODE);
    node.put(key(), value);
    try {
      node.flush();
    } catch (BackingStoreException e) {
      ILog.of(RacePreference.class).warn("The settings of the race cannot be saved.", e);
    }
  }

  private String key() {
    return name().toLowerCase(Locale.ROOT);
  }
}
