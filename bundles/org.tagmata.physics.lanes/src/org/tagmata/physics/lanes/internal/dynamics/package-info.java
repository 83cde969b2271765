/**
 * Trees of rigid bodies in joint coordinates: their kinematics, their momenta, what acts along
 * their axes, and the linear solve for their velocities.
 */
package org.tagmata.physics.lanes.internal.dynamics;
