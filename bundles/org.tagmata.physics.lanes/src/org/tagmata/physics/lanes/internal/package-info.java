/**
 * The physics engine {@code lanes}, which steps one world in each lane of the processor's vectors.
 * Start at {@code LanesSimulation}, whose step lists the stages.
 */
package org.tagmata.physics.lanes.internal;
