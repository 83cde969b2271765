/** Estimates how long a piece of work will still take, for every display of progress. */
package org.tagmata.runs.progress;
