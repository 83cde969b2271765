/**
 * The form of a robot that all formats share: a {@link RobotModel}, which is a mutable tree of
 * links. An import reads one from a file and makes it fit for a script in three passes: {@link
 * LinkNormaliser}, {@link RootNormaliser} and {@link JointNormaliser}. An export gets one from
 * {@link AnatomyConverter}.
 */
package org.tagmata.exchange.internal.robot;
