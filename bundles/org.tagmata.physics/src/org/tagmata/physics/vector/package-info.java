/**
 * The contract between the trial loop and an engine that keeps its state in tables of vector lanes.
 */
package org.tagmata.physics.vector;
