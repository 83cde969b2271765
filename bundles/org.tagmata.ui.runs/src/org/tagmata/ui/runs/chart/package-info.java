/**
 * Interactive charts whose points stand for creatures. Start at {@link ChartCanvas}, the widget,
 * which has a plotter fill a {@link ChartDrawing} off the UI thread.
 */
package org.tagmata.ui.runs.chart;
