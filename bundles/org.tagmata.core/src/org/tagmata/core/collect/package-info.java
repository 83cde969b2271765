/** Collections that several bundles share and that the JDK lacks. */
package org.tagmata.core.collect;
