/**
 * The mouse and key bindings that control the replay player, which the Creature and Signals views
 * share.
 */
package org.tagmata.ui.internal.replay;
