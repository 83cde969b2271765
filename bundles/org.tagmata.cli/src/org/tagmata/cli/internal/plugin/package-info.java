/**
 * The {@code plugin} command, which installs, lists, removes, creates and builds plug-ins. Start
 * with {@code PluginCommand}.
 */
package org.tagmata.cli.internal.plugin;
