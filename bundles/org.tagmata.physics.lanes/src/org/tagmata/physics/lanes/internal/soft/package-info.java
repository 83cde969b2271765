/**
 * Soft muscles, as formulas over the {@code MuscleMesh} that all engines share. Start at {@code
 * Musculature}.
 *
 * <p>A mesh makes its substeps before the skeleton's step. Each lane makes as many as it needs, and
 * then makes substeps of length 0, which change nothing, until the other lanes are done. Meshes are
 * three-dimensional even on a planar creature.
 */
package org.tagmata.physics.lanes.internal.soft;
