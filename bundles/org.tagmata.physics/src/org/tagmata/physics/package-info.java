/**
 * What the physics engines share: springs, joint stops, planar outlines and the meshes of soft
 * muscles.
 */
package org.tagmata.physics;
