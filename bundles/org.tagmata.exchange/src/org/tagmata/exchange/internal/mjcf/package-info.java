/**
 * Reads and writes MJCF, the model format of MuJoCo. Start at {@link MjcfReader} and {@link
 * MjcfWriter}.
 */
package org.tagmata.exchange.internal.mjcf;
