/**
 * The entry points of the command line, and what makes it start quickly. Start with {@code
 * TagmataCommand}, which lists the commands and dispatches to them.
 */
package org.tagmata.cli.internal;
