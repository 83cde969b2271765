/**
 * Reads and writes URDF, the robot format of ROS and PyBullet. Start at {@link UrdfReader} and
 * {@link UrdfWriter}.
 */
package org.tagmata.exchange.internal.urdf;
