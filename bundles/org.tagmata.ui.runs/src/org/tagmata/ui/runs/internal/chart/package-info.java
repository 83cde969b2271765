/** The drop-down list with which the user chooses among a view's charts. */
package org.tagmata.ui.runs.internal.chart;
