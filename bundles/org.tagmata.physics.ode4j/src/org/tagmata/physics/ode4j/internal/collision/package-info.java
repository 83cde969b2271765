/** Collision detection, and contacts with Coulomb friction. Start with {@code OdeContacts}. */
package org.tagmata.physics.ode4j.internal.collision;
