package org.tagmata.compiler;

import java.util.List;
import org.tagmata.core.search.Structure;

/**
 * Locates the genes that hold the running statistics of one normalised network. They are genes so
 * that a run can update them without compiling the creature again, but no search varies them.
 *
 * @param samplesGene the index of the gene that counts the brain ticks behind the statistics. The
 *     mean and the standard deviation of each input follow it
 * @param inputs the number of the network's inputs
 */
public record NetworkStatistics(int samplesGene, int inputs) {
  /**
   * Returns the statistics of each normalised network in a structure, in the order of their genes.
   */
  public static List<NetworkStatistics> of(Structure structure) {
    return ((CompiledStructure) structure).statistics();
  }

  public int meanGene(int input) {
    return samplesGene + 1 + 2 * input;
  }

  public int deviationGene(int input) {
    return meanGene(input) + 1;
  }

  /** Returns the name of one of these genes within its network, such as {@code mean3}. */
  String nameOf(int gene) {
    int offset = gene - meanGene(0);
    return offset < 0 ? "samples" : (offset % 2 == 0 ? "mean" : "deviation") + (offset / 2 + 1);
  }
}
