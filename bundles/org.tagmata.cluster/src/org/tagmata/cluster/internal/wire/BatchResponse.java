package org.tagmata.cluster.internal.wire;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import org.tagmata.core.search.Result;
import org.tagmata.trial.VariantResults;
import org.tagmata.trial.conditions.InputSamples;

/** A worker's response to a {@link BatchRequest}. */
public sealed interface BatchResponse {
  byte[] encode();

  static BatchResponse decode(byte[] bytes) throws IOException {
    var in = WireFormat.reader(bytes);
    return switch (in.readByte()) {
      case 'D' -> Completed.read(in);
      case 'U' -> new RecipeMissing();
      case 'F' -> new Failed(WireFormat.readText(in));
      default -> throw new IOException("a worker's answer is damaged");
    };
  }

  /** The batch was simulated. The results are in the order of the request's genotypes. */
  record Completed(List<VariantResults> results) implements BatchResponse {
    @Override
    public byte[] encode() {
      return WireFormat.encode(
          out -> {
            out.writeByte('D');
            out.writeInt(results.size());
            for (var creature : results) {
              out.writeLong(creature.steps());
              out.writeInt(creature.results().size());
              for (var result : creature.results()) {
                write(out, result);
              }
              out.writeInt(creature.inputSamples().size());
              for (var samples : creature.inputSamples()) {
                write(out, samples);
              }
            }
          });
    }

    private static void write(DataOutputStream out, Result result) throws IOException {
      out.writeInt(result.objectives().size());
      for (double objective : result.objectives()) {
        out.writeDouble(objective);
      }
      out.writeInt(result.measures().size());
      for (var measure : result.measures().entrySet()) {
        out.writeUTF(measure.getKey());
        out.writeDouble(measure.getValue());
      }
      out.writeLong(result.trajectoryHash());
      var failure = result.failure();
      out.writeBoolean(failure != null);
      if (failure != null) {
        WireFormat.writeText(out, failure);
      }
    }

    private static void write(DataOutputStream out, InputSamples samples) throws IOException {
      out.writeLong(samples.count());
      out.writeInt(samples.inputs());
      for (int i = 0; i < samples.inputs(); i++) {
        out.writeDouble(samples.sum(i));
        out.writeDouble(samples.sumOfSquares(i));
      }
    }

    private static List<InputSamples> readInputSamples(DataInputStream in) throws IOException {
      var all = new ArrayList<InputSamples>();
      for (int remaining = in.readInt(); remaining > 0; remaining--) {
        long count = in.readLong();
        double[] sums = new double[2 * in.readInt()];
        for (int i = 0; i < sums.length; i++) {
          sums[i] = in.readDouble();
        }
        all.add(new InputSamples(count, sums));
      }
      return all;
    }

    private static Completed read(DataInputStream in) throws IOException {
      var creatures = new ArrayList<VariantResults>();
      for (int remaining = in.readInt(); remaining > 0; remaining--) {
        long steps = in.readLong();
        creatures.add(new VariantResults(readVariants(in), steps, readInputSamples(in)));
      }
      return new Completed(creatures);
    }

    private static List<Result> readVariants(DataInputStream in) throws IOException {
      var results = new ArrayList<Result>();
      for (int remaining = in.readInt(); remaining > 0; remaining--) {
        var objectives = new ArrayList<Double>();
        for (int count = in.readInt(); count > 0; count--) {
          objectives.add(in.readDouble());
        }
        var measures = new LinkedHashMap<String, Double>();
        for (int count = in.readInt(); count > 0; count--) {
          measures.put(in.readUTF(), in.readDouble());
        }
        long hash = in.readLong();
        results.add(
            new Result(
                objectives, measures, hash, in.readBoolean() ? WireFormat.readText(in) : null));
      }
      return results;
    }
  }

  /** The worker does not have the run's scripts, and needs the request again with them. */
  record RecipeMissing() implements BatchResponse {
    @Override
    public byte[] encode() {
      return new byte[] {'U'};
    }
  }

  /**
   * The worker cannot execute this run's requests. A creature that fails its trial is not reported
   * this way, but as an ordinary result.
   */
  record Failed(String reason) implements BatchResponse {
    @Override
    public byte[] encode() {
      return WireFormat.encode(
          out -> {
            out.writeByte('F');
            WireFormat.writeText(out, reason);
          });
    }
  }
}
