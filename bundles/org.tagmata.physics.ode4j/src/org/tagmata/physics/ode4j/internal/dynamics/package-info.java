/**
 * The rigid bodies, joints and spring muscles of a creature, and the constraint rows that they give
 * the solver. Start with {@code OdeCreature}.
 */
package org.tagmata.physics.ode4j.internal.dynamics;
