/**
 * The SQLite database behind a run: its schema, queries, writer and migration. Start with {@code
 * RunDatabase}, and then read {@code RunWriter}.
 */
package org.tagmata.runs.internal.store;
