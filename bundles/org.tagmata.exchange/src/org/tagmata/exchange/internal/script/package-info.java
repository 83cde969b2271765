/**
 * Writes an imported robot as a creature script, with a brain and an experiment to start evolution
 * from. Start at {@link CreatureScriptWriter}.
 */
package org.tagmata.exchange.internal.script;
