/** The engine {@code lanes}, which steps one world in each lane of the processor's vectors. */
package org.tagmata.physics.lanes.internal;
