package org.tagmata.core.body;

import org.tagmata.core.math.Vec3;

/**
 * One or more parts that move as one. Its frame has its origin at the centre of mass and, at rest,
 * the axes of the creature.
 *
 * @param centre the centre of mass at rest, in the creature's frame
 * @param inertia about the centre of mass
 */
public record RigidBody(double mass, Vec3 centre, Inertia inertia) {}
