/**
 * The installed words of the script language, and the arguments that a script gives them.
 *
 * <p>A <em>word</em> is anything that a script calls by name, such as a measure, a neuron or an
 * engine. The {@link org.tagmata.core.catalog.Catalog} holds all words. Most plug-ins need only
 * {@link org.tagmata.core.catalog.Arguments}, which their constructors receive.
 */
package org.tagmata.core.catalog;
