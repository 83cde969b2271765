/**
 * The Signals view, which plots the actuators, sensors and neurons of the current replay against
 * time. Start at {@link SignalsView}.
 */
package org.tagmata.ui.internal.signals;
