package org.tagmata.ui.runs.chart;

import java.util.function.Supplier;
import org.tagmata.runs.store.Run;

/**
 * The creature that a point of a chart stands for. Its label and its id are computed only when they
 * are needed, because a chart has thousands of points.
 */
public record ChartPick(Run run, Supplier<String> label, CreatureFinder finder) {}
