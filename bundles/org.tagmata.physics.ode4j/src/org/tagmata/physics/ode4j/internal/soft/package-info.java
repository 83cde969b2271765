/**
 * Soft muscles: mass-spring meshes that keep their volume and wrap around solids. Start with {@code
 * OdeSoftMuscles}.
 */
package org.tagmata.physics.ode4j.internal.soft;
