/** The service through which the catalog reaches the loader without depending on it. */
package org.tagmata.loader.internal;
