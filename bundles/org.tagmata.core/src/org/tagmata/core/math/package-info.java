/** Immutable geometry and random numbers that give the same bits on every JDK. */
package org.tagmata.core.math;
