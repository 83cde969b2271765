/**
 * Runs trials: it builds worlds, steps them in batches with their brains and actuators, guards
 * against blow-ups, and scores them.
 */
package org.tagmata.core.internal.trial;
