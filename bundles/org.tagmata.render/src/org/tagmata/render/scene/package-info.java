/**
 * Turns the recorded frames of a trial into scenes of posed meshes, which any renderer or exporter
 * can use. Start at {@link TrialClip}, which gives a {@link RenderScene} and an {@link OrbitCamera}
 * for any time. Lengths are in metres, z is up, and colours are ints of the form 0xRRGGBB.
 */
package org.tagmata.render.scene;
