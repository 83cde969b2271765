/** The small plots on neurons, which the layout leaves room for and the painters draw. */
package org.tagmata.diagram.internal.layout;
