package org.tagmata.core.body;

import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Vec3;

/**
 * One grown copy of a segment.
 *
 * @param name a path that names this part alone
 * @param segment the name of the segment that it grew from
 * @param parent the part that it hangs from, or -1 for the root
 * @param joint the joint that it hangs by, or -1 for the root and on a fixed joint
 * @param pose the segment's frame in its body's frame
 * @param bounds the centre of the box around its solids, in its own frame
 * @param half the half-sizes of that box
 * @param mirrored whether it is the mirror image of the segment, with y reversed
 */
public record Part(
    String name,
    String segment,
    int parent,
    int body,
    int joint,
    Pose pose,
    Vec3 bounds,
    Vec3 half,
    double mass,
    boolean mirrored) {}
