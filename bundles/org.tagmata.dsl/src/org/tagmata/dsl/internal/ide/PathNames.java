package org.tagmata.dsl.internal.ide;

import java.util.List;
import org.tagmata.core.catalog.Catalog;

final class PathNames {
  private PathNames() {}

  static List<String> after(Catalog catalog, Caret caret) {
    return List.of();
  }
}
