/**
 * The exceptions by which a creature fails without ending its run: it cannot grow, or its trial
 * gives no score. Tagmata's own bundles share them; they are not promised to plug-ins.
 */
package org.tagmata.core.failure;
