/**
 * A small H.264 encoder for rendered frames. Start at {@link H264VideoEncoder}. Clause and table
 * numbers refer to ITU-T Recommendation H.264.
 */
package org.tagmata.render.internal.h264;
