/**
 * Three measures that are not part of the product, but are installed as a plug-in. They use only
 * the released API, and so serve as examples.
 */
package org.tagmata.extras.internal;
