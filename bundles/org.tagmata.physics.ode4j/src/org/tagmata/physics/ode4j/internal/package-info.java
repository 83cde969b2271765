/**
 * The engine {@code ode4j}, which simulates creatures in 3D. Start with {@code OdeWorld}, whose
 * step calls the stages in the subpackages in order. Any change to the arithmetic changes the
 * results of stored runs.
 */
package org.tagmata.physics.ode4j.internal;
