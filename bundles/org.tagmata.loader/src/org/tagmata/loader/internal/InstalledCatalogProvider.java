package org.tagmata.loader.internal;

import org.tagmata.core.catalog.Catalog;
import org.tagmata.loader.PluginInstallation;

/** Answers {@link Catalog#installed()} with the catalog of the current plug-in installation. */
public final class InstalledCatalogProvider implements Catalog.Provider {
  @Override
  public Catalog catalog() {
    return PluginInstallation.current().catalog();
  }
}
