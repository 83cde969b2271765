/**
 * Distances between solids, and points on segments. Growth, trials and engines share them; they are
 * not promised to plug-ins.
 */
package org.tagmata.core.geometry;
