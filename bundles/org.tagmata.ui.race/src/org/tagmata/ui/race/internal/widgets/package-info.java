/** The rows of controls, colours and text formats that the Race page and the Results page share. */
package org.tagmata.ui.race.internal.widgets;
