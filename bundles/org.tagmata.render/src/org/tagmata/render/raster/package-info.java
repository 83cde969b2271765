/**
 * Draws a scene into an image on the CPU, with no display. Start at {@link SoftwareRasteriser}. The
 * workbench's OpenGL renderer shares the {@link ShadowMaps}, so that both show the same picture.
 */
package org.tagmata.render.raster;
