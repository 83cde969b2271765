package org.tagmata.cluster.internal.wire;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import org.tagmata.experiment.DefaultSettings;
import org.tagmata.runs.store.RunOverrides;
import org.tagmata.runs.store.RunRecipe;

/**
 * A run's scripts, overrides and defaults, encoded for a worker. The conditions of a trial hold
 * compiled code and cannot be sent, so each worker compiles the run's plan from this, once.
 *
 * @param id a hash of the bytes, under which workers cache the plan
 */
public record EncodedRecipe(UUID id, byte[] bytes) {
  public static EncodedRecipe of(RunRecipe recipe) {
    var variant = recipe.overrides();
    byte[] bytes =
        WireFormat.encode(
            out -> {
              WireFormat.writeText(out, recipe.script());
              out.writeInt(recipe.files().size());
              for (var file : recipe.files().entrySet()) {
                WireFormat.writeText(out, file.getKey());
                WireFormat.writeBlock(out, file.getValue());
              }
              writeTexts(out, variant.params());
              writeTexts(out, recipe.defaults().values());
              for (var value :
                  new Object[] {
                    variant.seed(), variant.population(), variant.generations(), variant.engine()
                  }) {
                out.writeBoolean(value != null);
                if (value != null) {
                  out.writeUTF(value.toString());
                }
              }
            });
    return new EncodedRecipe(UUID.nameUUIDFromBytes(bytes), bytes);
  }

  RunRecipe decode() throws IOException {
    var in = WireFormat.reader(bytes);
    var script = WireFormat.readText(in);
    var files = new TreeMap<String, byte[]>();
    for (int remaining = in.readInt(); remaining > 0; remaining--) {
      files.put(WireFormat.readText(in), WireFormat.readBlock(in));
    }
    var params = readTexts(in);
    var defaults = new DefaultSettings(new TreeMap<>(readTexts(in)));
    return new RunRecipe(
        script,
        files,
        new RunOverrides(
            params,
            in.readBoolean() ? Long.valueOf(in.readUTF()) : null,
            in.readBoolean() ? Integer.valueOf(in.readUTF()) : null,
            in.readBoolean() ? Integer.valueOf(in.readUTF()) : null,
            in.readBoolean() ? in.readUTF() : null),
        defaults);
  }

  private static void writeTexts(DataOutputStream out, Map<String, String> texts)
      throws IOException {
    out.writeInt(texts.size());
    for (var text : texts.entrySet()) {
      WireFormat.writeText(out, text.getKey());
      WireFormat.writeText(out, text.getValue());
    }
  }

  private static Map<String, String> readTexts(DataInputStream in) throws IOException {
    var texts = new LinkedHashMap<String, String>();
    for (int remaining = in.readInt(); remaining > 0; remaining--) {
      texts.put(WireFormat.readText(in), WireFormat.readText(in));
    }
    return texts;
  }
}
