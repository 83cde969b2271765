/**
 * Creates, builds and publishes plug-in projects, for the {@code tagmata plugin new} and {@code
 * tagmata plugin build} commands. Start reading at {@code PluginBuild}.
 */
package org.tagmata.plugins.authoring;
