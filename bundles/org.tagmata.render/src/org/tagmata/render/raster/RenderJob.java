package org.tagmata.render.raster;

/**
 * What all bands of one image share while it is drawn.
 *
 * @param picture the image to draw into
 * @param triangles the scene's triangles, as the camera sees them
 * @param shader the colours of the backdrop and of lit surfaces
 * @param colours the colour of each of the scene's items, as 0xRRGGBB
 * @param opacities the opacity of each of the scene's items, from 0 to 1
 */
record RenderJob(
    RgbImage picture,
    ProjectedTriangles triangles,
    SceneShader shader,
    int[] colours,
    double[] opacities) {}
