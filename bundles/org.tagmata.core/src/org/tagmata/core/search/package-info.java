/**
 * The interface that a search algorithm implements, and the genotypes that it varies. Start reading
 * at {@link org.tagmata.core.search.Search}.
 *
 * <p>A search proposes each {@link org.tagmata.core.search.Genotype} as a {@link
 * org.tagmata.core.search.Candidate}. It gets back an {@link org.tagmata.core.search.Individual},
 * which has an id and a result. Those that it keeps are each a {@link
 * org.tagmata.core.search.Member} of the population.
 */
package org.tagmata.core.search;
