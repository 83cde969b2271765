/**
 * The built-in measures, with one class for each. This bundle's {@code plugin.xml} declares their
 * names and parameters, just as a plug-in's would. {@code DistanceMeasure} is the simplest to start
 * with.
 */
package org.tagmata.fitness.internal;
