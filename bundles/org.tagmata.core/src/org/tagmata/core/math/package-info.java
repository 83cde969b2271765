/**
 * Immutable vectors, rotations and intervals, and a random number generator. All of them give the
 * same bits on every JDK and machine, so that results can be repeated.
 */
package org.tagmata.core.math;
