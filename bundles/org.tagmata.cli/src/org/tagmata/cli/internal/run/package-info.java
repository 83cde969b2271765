/**
 * The commands about runs: {@code evolve}, {@code resume}, {@code report} and {@code worker}. Start
 * with {@code EvolveCommand}, and follow it to {@code RunInvocation}.
 */
package org.tagmata.cli.internal.run;
