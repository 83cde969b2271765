package org.tagmata.core.body;

/** Which parts of one creature collide with each other. */
public interface Collisions {
  /** No part collides with another. */
  Collisions NONE = (first, second) -> false;

  /** Whether two parts collide, in either order. Parts of one body never do. */
  boolean between(int first, int second);
}
