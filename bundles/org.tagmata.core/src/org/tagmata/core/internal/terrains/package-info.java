/** The built-in terrains. Each turns its arguments into a landscape. */
package org.tagmata.core.internal.terrains;
