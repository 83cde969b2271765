/**
 * A widget that shows a 3D scene through a camera that the user can move. Start at {@link
 * SceneViewport}. It draws with OpenGL where there is a graphics card, and with the software
 * rasteriser elsewhere.
 */
package org.tagmata.ui.viewport;
