/** A grown body, as engines, measures and viewers see it. SI units; x forward, y left, z up. */
package org.tagmata.core.body;
