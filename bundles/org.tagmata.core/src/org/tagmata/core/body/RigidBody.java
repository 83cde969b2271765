package org.tagmata.core.body;

import org.tagmata.core.math.Vec3;

/**
 * One or more parts that move as one. The body's frame has its origin at the centre of mass, and in
 * the rest pose its axes are those of the creature's frame.
 *
 * @param mass the mass in kg
 * @param centre the centre of mass in the rest pose, in the creature's frame
 * @param inertia the inertia tensor about the centre of mass, in the body's frame
 */
public record RigidBody(double mass, Vec3 centre, Inertia inertia) {}
