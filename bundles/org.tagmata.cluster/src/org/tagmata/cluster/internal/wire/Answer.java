package org.tagmata.cluster.internal.wire;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import org.tagmata.core.internal.trial.VariantResults;
import org.tagmata.core.search.Result;

/**
 * A worker's response to a {@link BatchRequest}.
 */
public sealed interface Answer {
  byte[] encode();

  static Answer decode(byte[] bytes) throws IOException {
    var in = Bytes.reading(bytes);
    return switch (in.readByte()) {
      case 'D' -> Done.read(in);
      case 'U' -> new Unbriefed();
      case 'F' -> new Fault(Bytes.readText(in));
      default -> throw new IOException("a worker's answer is damaged");
    };
  }

  /**
   * The batch was simulated. The results are in the order of the request's genotypes.
   */
  record Done(List<VariantResults> results) implements Answer {
    @Override
    public byte[] encode() {
      return Bytes.of(
          out -> {
            out.writeByte('D');
            out.writeInt(results.size());
            for (var creature : results) {
              out.writeLong(creature.steps());
              out.writeInt(creature.results().size());
              for (var result : creature.results()) {
                write(out, result);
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
        Bytes.writeText(out, failure);
      }
    }

    private static Done read(DataInputStream in) throws IOException {
      var creatures = new ArrayList<VariantResults>();
      for (int left = in.readInt(); left > 0; left--) {
        long steps = in.readLong();
        creatures.add(new VariantResults(readVariants(in), steps));
      }
      return new Done(creatures);
    }

    private static List<Result> readVariants(DataInputStream in) throws IOException {
      var results = new ArrayList<Result>();
      for (int left = in.readInt(); left > 0; left--) {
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
            new Result(objectives, measures, hash, in.readBoolean() ? Bytes.readText(in) : null));
      }
      return results;
    }
  }

  /**
   * The worker does not have the run's scripts, and needs the request again with them.
   */
  record Unbriefed() implements Answer {
    @Override
    public byte[] encode() {
      return new byte[] {'U'};
    }
  }

  /**
   * The worker cannot execute this run's requests. A creature that fails its trial is not reported this way, but as an ordinary result.
   */
  record Fault(String reason) implements Answer {
    @Override
    public byte[] encode() {
      return Bytes.of(
          out -> {
            out.writeByte('F');
            Bytes.writeText(out, reason);
          });
    }
  }
}
