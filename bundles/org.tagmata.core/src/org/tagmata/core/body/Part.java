package org.tagmata.core.body;

import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Vec3;

/**
 * One grown copy of a script's segment. Recursion, repetition and mirroring can grow many parts
 * from one segment.
 *
 * @param name the path that names this part and no other, such as {@code hip[2].left}
 * @param segment the name of the segment that the part grew from
 * @param parent the index of the part that it is attached to, or -1 for the root
 * @param body the index of its rigid body in {@link Anatomy#bodies()}
 * @param joint the index in {@link Anatomy#joints()} of the joint to its parent, or -1 for the root
 *     and for a part on a fixed joint
 * @param pose the part's frame within its rigid body's frame
 * @param bounds the centre of the bounding box of its solids, in the part's frame
 * @param half the half-sizes of that bounding box, in metres
 * @param mass the part's mass in kg
 * @param mirrored whether the part is the mirror image of the segment, with y reversed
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
