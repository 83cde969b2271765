/** Finds where solids touch the landscape and each other, and holds them apart by Coulomb's law. */
package org.tagmata.physics.lanes.internal.contact;
