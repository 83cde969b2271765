package org.tagmata.core.body;

import org.tagmata.core.math.Pose;

/**
 * One shape of a part.
 *
 * @param pose in its body's frame
 * @param friction Coulomb's coefficient; a contact has the geometric mean of its two sides'
 * @param colour as 0xRRGGBB
 */
public record Solid(int part, int body, Form form, Pose pose, double friction, int colour) {}
