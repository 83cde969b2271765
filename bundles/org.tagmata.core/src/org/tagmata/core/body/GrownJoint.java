package org.tagmata.core.body;

import org.tagmata.core.math.Vec3;

/**
 * A joint between two bodies.
 *
 * @param part the child part, whose name it shares
 * @param anchor where it is at rest, in the creature's frame
 * @param firstAxis where its axes start in {@link Anatomy#axes()}
 */
public record GrownJoint(
    JointKind kind,
    int part,
    int parentBody,
    int childBody,
    Vec3 anchor,
    int firstAxis,
    int axes) {}
