/**
 * The benchmarks that {@code tagmata bench} runs. Start at {@link BenchmarkCase}, which lists them
 * all. A case takes its examples and scratch folders from a {@link BenchmarkSession}, measures its
 * contenders in interleaved rounds, and returns {@link BenchmarkMetric}s.
 */
package org.tagmata.bench;
