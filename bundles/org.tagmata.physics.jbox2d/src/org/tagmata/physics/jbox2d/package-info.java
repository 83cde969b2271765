/**
 * The corrected broad phase for the jbox2d library. The engine uses it, and so do the benchmarks
 * that compare the engine with the bare library.
 */
package org.tagmata.physics.jbox2d;
