/**
 * Writes the clip of a trial as a PNG strip, a GIF or an MP4 file. Start at {@link MediaFormat}.
 */
package org.tagmata.render.media;
