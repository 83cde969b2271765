/** What a physics engine or a terrain implements. */
package org.tagmata.core.engine;
