/**
 * Runs experiments: the loop of generations, the stages, the screening of variants and the final
 * evaluation of the champion. Start with {@code RunDriver}, which starts and resumes runs, and then
 * read {@code GenerationLoop}.
 */
package org.tagmata.runs.driver;
