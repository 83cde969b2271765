package org.tagmata.core.body;

import org.tagmata.core.math.Pose;

/**
 * One collision shape of a part, with its material.
 *
 * @param part the index of its part in {@link Anatomy#parts()}
 * @param body the index of its rigid body in {@link Anatomy#bodies()}
 * @param form the shape
 * @param pose the shape's frame within its rigid body's frame
 * @param friction the coefficient of Coulomb friction; a contact uses the geometric mean of its two
 *     sides' coefficients
 * @param colour the colour to draw it in, as 0xRRGGBB
 */
public record Solid(int part, int body, Form form, Pose pose, double friction, int colour) {}
