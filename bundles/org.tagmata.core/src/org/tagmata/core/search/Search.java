package org.tagmata.core.search;

import java.util.Set;

/** A way to find better creatures, contributed to {@code org.tagmata.core.searches}. */
public interface Search {
  /** What it is able to vary. A script that asks for more is refused. */
  default Set<Aspect> aspects() {
    return Set.of(Aspect.PARAMETERS, Aspect.WEIGHTS);
  }
}
