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
import org.tagmata.compiler.GenotypeCodec;
import org.tagmata.core.search.Genotype;
import org.tagmata.core.search.Structure;
import org.tagmata.experiment.ExperimentPlan;
import org.tagmata.trial.conditions.TrialConditions;

/**
 * One batch of trials that a run sends to a worker.
 *
 * @param recipe the run's scripts, of which only the id is sent unless a worker has asked for them
 * @param stage the index of the stage whose conditions apply
 * @param draw the variants to simulate, which replace those in the stage's conditions
 */
public record BatchRequest(
    EncodedRecipe recipe,
    int stage,
    TrialConditions.VariantSelection draw,
    List<Genotype> genotypes) {
  /**
   * Returns the index of the stage that has these conditions, apart from the variants drawn, if
   * there is such a stage.
   */
  public static OptionalInt stageOf(TrialConditions conditions, ExperimentPlan plan) {
    return IntStream.range(0, plan.stages().size())
        .filter(
            i -> plan.stages().get(i).conditions().with(conditions.selection()).equals(conditions))
        .findFirst();
  }

  /** Encodes the request. A structure that several genotypes share is written only once. */
  public byte[] encode(boolean includeRecipe) {
    return WireFormat.encode(
        out -> {
          out.writeLong(recipe.id().getMostSignificantBits());
          out.writeLong(recipe.id().getLeastSignificantBits());
          WireFormat.writeBlock(out, includeRecipe ? recipe.bytes() : new byte[0]);
          out.writeInt(stage);
          out.writeLong(draw.seed());
          out.writeInt(draw.first());
          out.writeInt(draw.count());
          var opponent = draw.opponent();
          writeGenotypes(out, opponent == null ? List.of() : List.of(opponent));
          writeGenotypes(out, genotypes);
        });
  }

  static BatchRequest decode(byte[] bytes, Function<byte[], Structure> decodeStructure)
      throws IOException {
    var in = WireFormat.reader(bytes);
    var recipe =
        new EncodedRecipe(new UUID(in.readLong(), in.readLong()), WireFormat.readBlock(in));
    int stage = in.readInt();
    long seed = in.readLong();
    int first = in.readInt();
    int count = in.readInt();
    var opponent = readGenotypes(in, decodeStructure);
    var draw =
        new TrialConditions.VariantSelection(
            seed, first, count, opponent.isEmpty() ? null : opponent.get(0));
    return new BatchRequest(recipe, stage, draw, readGenotypes(in, decodeStructure));
  }

  TrialConditions conditions(ExperimentPlan plan) {
    return plan.stages().get(stage).conditions().with(draw);
  }

  private static void writeGenotypes(DataOutputStream out, List<Genotype> genotypes)
      throws IOException {
    var structureIndices = new HashMap<Structure, Integer>();
    out.writeInt(genotypes.size());
    for (var genotype : genotypes) {
      int known = structureIndices.size();
      int index = structureIndices.computeIfAbsent(genotype.structure(), structure -> known);
      out.writeInt(index);
      if (index == known) {
        WireFormat.writeBlock(out, GenotypeCodec.encodeStructure(genotype.structure()));
      }
      WireFormat.writeBlock(out, GenotypeCodec.encodeGenes(genotype.genes()));
    }
  }

  private static List<Genotype> readGenotypes(
      DataInputStream in, Function<byte[], Structure> decodeStructure) throws IOException {
    var known = new ArrayList<Structure>();
    var genotypes = new ArrayList<Genotype>();
    for (int remaining = in.readInt(); remaining > 0; remaining--) {
      int index = in.readInt();
      if (index == known.size()) {
        known.add(decodeStructure.apply(WireFormat.readBlock(in)));
      }
      genotypes.add(
          new Genotype(known.get(index), GenotypeCodec.decodeGenes(WireFormat.readBlock(in))));
    }
    return genotypes;
  }
}
