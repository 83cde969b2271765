package org.tagmata.evolution.internal;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.tagmata.core.search.Individual;
import org.tagmata.core.search.Stage;

/**
 * Reads and writes the values that make up the saved state of a search. An individual is saved as its id.
 */
final class Saved {
  private Saved() {}

  /**
   * Reads the version byte that a state begins with.
   * @throws IOException if it is not the supported version
   */
  static void requireVersion(DataInput in, int known) throws IOException {
    int version = in.readByte();
    if (version != known) {
      throw new IOException("its state has version " + version + ", which needs a newer Tagmata");
    }
  }

  static void write(DataOutput out, List<Individual> individuals) throws IOException {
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

  static List<Individual> individuals(DataInput in, Stage stage) throws IOException {
    var loaded = new ArrayList<Individual>();
    for (int left = in.readInt(); left > 0; left--) {
      loaded.add(stage.individual(in.readLong()));
    }
    return List.copyOf(loaded);
  }

  static double[] numbers(DataInput in) throws IOException {
    double[] numbers = new double[in.readInt()];
    for (int i = 0; i < numbers.length; i++) {
      numbers[i] = in.readDouble();
    }
    return numbers;
  }
}
