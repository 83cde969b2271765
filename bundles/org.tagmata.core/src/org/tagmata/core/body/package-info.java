/**
 * A creature's grown body, as engines, measures and viewers see it. Start reading at {@link
 * org.tagmata.core.body.Anatomy}.
 *
 * <p>All quantities are in SI units and radians. The axes are right-handed, with x forward, y to
 * the left and z up. All types here are immutable.
 */
package org.tagmata.core.body;
