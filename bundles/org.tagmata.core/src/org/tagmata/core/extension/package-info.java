/**
 * Turns the elements of a {@code plugin.xml} into the words of the catalog, for whichever bundle
 * finds those files. It is not promised to plug-ins.
 */
package org.tagmata.core.extension;
