/**
 * Gives a tree of parts its sizes, poses, masses and joint axes from a genotype's genes. Start at
 * {@code AnatomyBuilder}.
 */
package org.tagmata.compiler.internal.growth;
