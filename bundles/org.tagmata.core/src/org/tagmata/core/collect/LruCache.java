package org.tagmata.core.collect;

import java.util.LinkedHashMap;
import java.util.Map;

/**
 * A map of bounded size that drops its least recently used entry. It is not thread-safe, even for
 * reading.
 */
public final class LruCache<K, V> extends LinkedHashMap<K, V> {
  private static final long serialVersionUID = 1L;

  private final int capacity;

  /** Creates an empty cache that holds at most the given number of entries. */
  public LruCache(int capacity) {
    super(16, 0.75f, /* accessOrder= */ true);
    this.capacity = capacity;
  }

  @Override
  protected boolean removeEldestEntry(Map.Entry<K, V> eldest) {
    return size() > capacity;
  }
}
