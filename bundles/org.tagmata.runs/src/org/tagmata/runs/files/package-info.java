/**
 * Writes files safely. {@code AtomicFiles} never leaves a file half written, {@code OutputFiles}
 * never destroys a person's work or a run, and {@code CsvRows} formats tables that are safe to open
 * in a spreadsheet.
 */
package org.tagmata.runs.files;
