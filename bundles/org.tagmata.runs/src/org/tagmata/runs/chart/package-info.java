/**
 * What the charts of a run show, shared by the HTML report and the workbench's views. Start with
 * {@link RunCharts}, which draws on a {@link ChartSurface}. The report's surface writes SVG, and
 * the workbench's renders an image that can be zoomed.
 */
package org.tagmata.runs.chart;
