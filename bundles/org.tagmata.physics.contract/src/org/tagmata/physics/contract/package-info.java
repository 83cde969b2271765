/**
 * The tests that every physics engine must pass, with expected values that come from physics. An
 * engine's own tests extend {@link org.tagmata.physics.contract.EngineContract}. This bundle is not
 * part of the product.
 */
package org.tagmata.physics.contract;
