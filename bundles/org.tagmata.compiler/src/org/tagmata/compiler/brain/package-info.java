/**
 * A compiled brain, as a flat circuit of neurons and sensors, and the paths by which a script names
 * their signals.
 */
package org.tagmata.compiler.brain;
