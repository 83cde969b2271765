/**
 * Collision detection and the contact solver. {@code CollisionDetector} finds where solids may
 * touch the landscape and each other, and {@code ConstraintSolver} holds them apart under Coulomb's
 * law of friction.
 */
package org.tagmata.physics.lanes.internal.contact;
