package org.tagmata.cluster.internal.wire;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.UUID;
import org.tagmata.core.internal.compile.DefaultSettings;
import org.tagmata.runs.internal.store.Recipe;
import org.tagmata.runs.internal.store.Variant;

/**
 * A run's scripts, overrides and defaults, encoded for a worker. The conditions of a trial hold compiled code and cannot be sent, so each worker compiles the run's plan from this, once.
 * @param id a hash of the bytes, under which workers cache the plan
 */
public record Brief(UUID id, byte[] bytes) {
  public static Brief of(Recipe recipe) {
    var variant = recipe.variant();
    byte[] bytes =
        Bytes.of(
            out -> {
              Bytes.writeText(out, recipe.script());
              out.writeInt(recipe.files().size());
              for (var file : recipe.files().entrySet()) {
                Bytes.writeText(out, file.getKey());
                Bytes.writeBlock(out, file.getValue());
              }
              write(out, variant.params());
              write(out, recipe.defaults().values());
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
    return new Brief(UUID.nameUUIDFromBytes(bytes), bytes);
  }

  Recipe recipe() throws IOException {
    var in = Bytes.reading(bytes);
    var script = Bytes.readText(in);
    var files = new TreeMap<String, byte[]>();
    for (int left = in.readInt(); left > 0; left--) {
      files.put(Bytes.readText(in), Bytes.readBlock(in));
    }
    var params = readTexts(in);
    var defaults = new DefaultSettings(new TreeMap<>(readTexts(in)));
    return new Recipe(
        script,
        files,
        new Variant(
            params,
            in.readBoolean() ? Long.valueOf(in.readUTF()) : null,
            in.readBoolean() ? Integer.valueOf(in.readUTF()) : null,
            in.readBoolean() ? Integer.valueOf(in.readUTF()) : null,
            in.readBoolean() ? in.readUTF() : null),
        defaults);
  }

  private static void write(DataOutputStream out, Map<String, String> texts) throws IOException {
    out.writeInt(texts.size());
    for (var text : texts.entrySet()) {
      Bytes.writeText(out, text.getKey());
      Bytes.writeText(out, text.getValue());
    }
  }

  private static Map<String, String> readTexts(DataInputStream in) throws IOException {
    var texts = new LinkedHashMap<String, String>();
    for (int left = in.readInt(); left > 0; left--) {
      texts.put(Bytes.readText(in), Bytes.readText(in));
    }
    return texts;
  }
}
