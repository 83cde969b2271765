package org.tagmata.ui.runs.internal.chart;

import java.util.function.Supplier;
import org.tagmata.runs.internal.store.Run;
import org.tagmata.ui.runs.internal.follow.Replays;

/**
 * The creature that a point of a chart stands for. Its label and its id are computed only when they are needed, because a chart has thousands of points.
 */
public record Pick(Run run, Supplier<String> label, Replays.Finder finder) {}
