/**
 * Fills the catalog. It reads the words that the product's bundles declare, and loads the user's
 * plug-ins into OSGi with every call into them guarded. Start at {@link
 * org.tagmata.loader.PluginInstallation}.
 */
package org.tagmata.loader;
