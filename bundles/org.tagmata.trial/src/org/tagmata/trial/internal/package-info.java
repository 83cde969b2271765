/**
 * The trial loop: it sets up each variant's world, steps brains and physics, guards against
 * blow-ups and cheats, and feeds the measures. Start at {@code TrialBatch}.
 */
package org.tagmata.trial.internal;
