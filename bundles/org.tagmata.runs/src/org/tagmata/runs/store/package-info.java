/**
 * Reads run folders, which are the only channel between a running experiment and the views, reports
 * and replays. Start with {@code Run}; most other types are the records that it returns. {@code
 * docs/runs.md} describes the format.
 */
package org.tagmata.runs.store;
