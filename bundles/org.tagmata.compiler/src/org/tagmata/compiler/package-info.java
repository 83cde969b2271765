/**
 * Compiles a creature's script into a genotype, and grows a genotype into a phenotype. Start at
 * {@link org.tagmata.compiler.GenotypeCompiler} and {@link org.tagmata.compiler.Phenotype}. The
 * same code checks a script for the editors, so what checks clean also runs.
 */
package org.tagmata.compiler;
