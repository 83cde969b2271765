/**
 * The engine {@code jbox2d}, which simulates planar creatures. The library supplies bodies,
 * collisions and the iterative solver; joints and muscles are defined here. Start with {@code
 * Jbox2dEngine} and {@code Box2dWorld}. Any change to the arithmetic changes the results of stored
 * runs.
 */
package org.tagmata.physics.jbox2d.internal;
