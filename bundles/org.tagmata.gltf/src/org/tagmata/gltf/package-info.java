/**
 * Exports a creature and its motion as binary glTF 2.0, for game engines and modelling programs.
 * Start at {@link GlbExporter}. It samples the trial into keyframes ({@code SampledMotion}),
 * perhaps of one gait cycle ({@code GaitCycle}), builds bones and meshes from them ({@code
 * AnimatedRig}), and writes those into a {@code GltfBuilder}. A {@link CustomSkin} is a user's own
 * model, which replaces the creature's shapes.
 */
package org.tagmata.gltf;
