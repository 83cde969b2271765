/** The binary formats of a creature's model and of its genes, behind {@code GenotypeCodec}. */
package org.tagmata.compiler.internal.codec;
