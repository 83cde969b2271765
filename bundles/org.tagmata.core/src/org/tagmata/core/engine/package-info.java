/**
 * The interfaces that physics engines and terrains implement.
 *
 * <p>An {@link org.tagmata.core.engine.Engine} only moves bodies. The brain, the water, the guards
 * against cheats and the measures belong to the trial, and so are the same on every engine. A
 * {@link org.tagmata.core.engine.Terrain} lays out the landscape.
 */
package org.tagmata.core.engine;
