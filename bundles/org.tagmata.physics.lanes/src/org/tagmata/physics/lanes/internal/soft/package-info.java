/**
 * Soft muscles, as formulas over the {@link org.tagmata.core.internal.physics.MuscleMesh} that all
 * engines share.
 *
 * <p>A mesh makes its substeps before the skeleton's step. Each lane makes as many as it needs, and
 * its substeps then have length 0, which changes nothing, until its neighbours are done. Meshes are
 * spatial even on a planar creature.
 */
package org.tagmata.physics.lanes.internal.soft;
