/**
 * Fetches, installs and removes a user's plug-ins, for the command line and the workbench. Start
 * reading at {@code PluginInstaller}.
 */
package org.tagmata.plugins.install;
