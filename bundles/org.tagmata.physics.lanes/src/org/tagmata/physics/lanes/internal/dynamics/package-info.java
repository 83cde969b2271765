/**
 * Trees of rigid bodies in joint coordinates: their kinematics, their momenta, the forces along
 * their axes, and the linear solve for their velocities. Start at {@code Articulation} and {@code
 * ArticulatedBodySolver}.
 */
package org.tagmata.physics.lanes.internal.dynamics;
