/**
 * The mutation and crossover operators that searches share. Start with {@code VariationOperators},
 * which changes genes with the classes here and leaves changes of structure to {@code
 * org.tagmata.evolution.internal.structure}.
 */
package org.tagmata.evolution.internal.variation;
