package org.tagmata.cluster.internal.wire;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.OptionalInt;
import java.util.UUID;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.tagmata.core.internal.codec.GeneCodec;
import org.tagmata.core.internal.compile.Genotypes;
import org.tagmata.core.internal.compile.Plan;
import org.tagmata.core.internal.trial.Conditions;
import org.tagmata.core.search.Genotype;
import org.tagmata.core.search.Structure;

/**
 * One batch of trials that a run sends to a worker.
 * @param recipe the run's scripts, of which only the id is sent unless a worker has asked for them
 * @param stage the index of the stage whose conditions apply
 * @param draw the variants to simulate, which replace those in the stage's conditions
 */
public record Order(Brief brief, int stage, Conditions.Draw draw, List<Genotype> genotypes) {
  /**
   * Returns the index of the stage that has these conditions, apart from the variants drawn, if there is such a stage.
   */
  public static OptionalInt stageOf(Conditions conditions, Plan plan) {
    return IntStream.range(0, plan.stages().size())
        .filter(i -> plan.stages().get(i).conditions().with(conditions.draw()).equals(conditions))
        .findFirst();
  }

  /**
   * Encodes the request. A structure that several genotypes share is written only once.
   */
  public byte[] encode(boolean withScripts) {
    return Bytes.of(
        out -> {
          out.writeLong(brief.id().getMostSignificantBits());
          out.writeLong(brief.id().getLeastSignificantBits());
          Bytes.writeBlock(out, withScripts ? brief.bytes() : new byte[0]);
          out.writeInt(stage);
          out.writeLong(draw.seed());
          out.writeInt(draw.first());
          out.writeInt(draw.count());
          var opponent = draw.opponent();
          write(out, opponent == null ? List.of() : List.of(opponent));
          write(out, genotypes);
        });
  }

  static Order decode(byte[] bytes, Function<byte[], Structure> structures) throws IOException {
    var in = Bytes.reading(bytes);
    var brief = new Brief(new UUID(in.readLong(), in.readLong()), Bytes.readBlock(in));
    int stage = in.readInt();
    long seed = in.readLong();
    int first = in.readInt();
    int count = in.readInt();
    var opponent = read(in, structures);
    var draw = new Conditions.Draw(seed, first, count, opponent.isEmpty() ? null : opponent.get(0));
    return new Order(brief, stage, draw, read(in, structures));
  }

  Conditions conditions(Plan plan) {
    return plan.stages().get(stage).conditions().with(draw);
  }

  private static void write(DataOutputStream out, List<Genotype> genotypes) throws IOException {
    var places = new HashMap<Structure, Integer>();
    out.writeInt(genotypes.size());
    for (var genotype : genotypes) {
      int known = places.size();
      int place = places.computeIfAbsent(genotype.structure(), structure -> known);
      out.writeInt(place);
      if (place == known) {
        Bytes.writeBlock(out, Genotypes.encode(genotype.structure()));
      }
      Bytes.writeBlock(out, GeneCodec.encode(genotype.genes()));
    }
  }

  private static List<Genotype> read(DataInputStream in, Function<byte[], Structure> structures)
      throws IOException {
    var known = new ArrayList<Structure>();
    var genotypes = new ArrayList<Genotype>();
    for (int left = in.readInt(); left > 0; left--) {
      int place = in.readInt();
      if (place == known.size()) {
        known.add(structures.apply(Bytes.readBlock(in)));
      }
      genotypes.add(new Genotype(known.get(place), GeneCodec.decode(Bytes.readBlock(in))));
    }
    return genotypes;
  }
}
