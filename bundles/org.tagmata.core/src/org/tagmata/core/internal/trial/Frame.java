package org.tagmata.core.internal.trial;

import java.util.List;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Vec3;

/**
 * One moment of a trial, for viewers. The lists are indexed like the anatomy's; a solid is at
 * {@code bodies.get(solid.body()).apply(solid.pose())}.
 *
 * @param time seconds since the trial began, settling included
 * @param scored whether settling is over
 * @param centre the creature's centre of mass
 * @param activations of each actuator
 * @param signals the value of each of the brain's {@code nodes()}
 */
public record Frame(
    double time,
    boolean scored,
    List<Pose> bodies,
    Vec3 centre,
    List<Float> activations,
    List<Float> signals) {}
