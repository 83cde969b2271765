/**
 * The workbench's ways to manage plug-ins: Install New Software and the preference page. Start
 * reading at {@code PluginsPreferencePage}.
 */
package org.tagmata.ui.plugins.internal;
