/**
 * What all commands share: their results and problems as text or JSON, exit statuses, input
 * scripts, output files and progress bars. Start with {@code Subcommand} and {@code CommandCall}.
 */
package org.tagmata.cli.internal.call;
