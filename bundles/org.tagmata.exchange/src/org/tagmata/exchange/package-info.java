/**
 * Converts between creatures and the robot formats MJCF (MuJoCo) and URDF (ROS, PyBullet). {@link
 * RobotImporter} turns a model into scripts, and {@link RobotFormat} writes a creature's body as a
 * model.
 */
package org.tagmata.exchange;
