package org.tagmata.evolution.internal.search;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.tagmata.core.search.Individual;
import org.tagmata.core.search.Stage;

/**
 * Reads and writes the values that make up the saved state of a search. An individual is saved as
 * its id.
 */
public final class SearchStateCodec {
  private SearchStateCodec() {}

  /**
   * Reads the version byte that a state begins with.
   *
   * @throws IOException if it is not the supported version
   */
  public static void requireVersion(DataInput in, int supported) throws IOException {
    int version = in.readByte();
    if (version != supported) {
      throw new IOException("its state has version " + version + ", which needs a newer Tagmata");
    }
  }

  public static void write(DataOutput out, List<Individual> individuals) throws IOException {
    out.writeInt(individuals.size());
    for (var individual : individuals) {
      out.writeLong(individual.id());
    }
  }

  static void write(DataOutput out, double[] numbers) throws IOException {
    out.writeInt(numbers.length);
    for (double number : numbers) {
      out.writeDouble(number);
    }
  }

  public static List<Individual> readIndividuals(DataInput in, Stage stage) throws IOException {
    var loaded = new ArrayList<Individual>();
    for (int remaining = in.readInt(); remaining > 0; remaining--) {
      loaded.add(stage.individual(in.readLong()));
    }
    return List.copyOf(loaded);
  }

  static double[] readNumbers(DataInput in) throws IOException {
    double[] numbers = new double[in.readInt()];
    for (int i = 0; i < numbers.length; i++) {
      numbers[i] = in.readDouble();
    }
    return numbers;
  }
}
