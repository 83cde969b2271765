package org.tagmata.cluster.internal.wire;

import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.TreeMap;
import java.util.UUID;
import org.tagmata.runs.internal.store.Recipe;
import org.tagmata.runs.internal.store.Variant;

/**
 * A run's scripts and overrides. Conditions hold compiled code and cannot travel, so each worker
 * makes the run's plan from this, once.
 *
 * @param id follows from the bytes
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
              out.writeInt(variant.params().size());
              for (var param : variant.params().entrySet()) {
                Bytes.writeText(out, param.getKey());
                Bytes.writeText(out, param.getValue());
              }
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
    var params = new LinkedHashMap<String, String>();
    for (int left = in.readInt(); left > 0; left--) {
      params.put(Bytes.readText(in), Bytes.readText(in));
    }
    return new Recipe(
        script,
        files,
        new Variant(
            params,
            in.readBoolean() ? Long.valueOf(in.readUTF()) : null,
            in.readBoolean() ? Integer.valueOf(in.readUTF()) : null,
            in.readBoolean() ? Integer.valueOf(in.readUTF()) : null,
            in.readBoolean() ? in.readUTF() : null));
  }
}
