/**
 * Describes recorded runs: as an HTML page with charts, statistics and replays, or as a CSV table
 * of creatures. Start with {@code HtmlReport}. {@code RunGroup} also serves the workbench's views.
 */
package org.tagmata.runs.report;
