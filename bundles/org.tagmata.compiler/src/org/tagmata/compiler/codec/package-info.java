/**
 * The binary forms of a genotype's structure and genes, as run folders store them and clusters send
 * them.
 */
package org.tagmata.compiler.codec;
