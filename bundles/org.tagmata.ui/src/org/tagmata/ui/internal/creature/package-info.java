/**
 * The Creature view, which shows the current replay with its caption and playback controls. Start
 * at {@link CreatureView}.
 */
package org.tagmata.ui.internal.creature;
