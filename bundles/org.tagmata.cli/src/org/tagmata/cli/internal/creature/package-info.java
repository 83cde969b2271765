/**
 * The commands about one creature: {@code inspect}, {@code simulate}, {@code export} and {@code
 * import}. Start with {@code CreatureOptions}, which selects the creature and its trial.
 */
package org.tagmata.cli.internal.creature;
