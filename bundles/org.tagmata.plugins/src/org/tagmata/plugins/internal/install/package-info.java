/**
 * Fetches plug-in jars from files, archives, addresses and p2 update sites, without letting p2
 * write into the product. Start reading at {@code PluginFetcher}.
 */
package org.tagmata.plugins.internal.install;
