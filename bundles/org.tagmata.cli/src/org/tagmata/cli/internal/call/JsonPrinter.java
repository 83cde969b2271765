package org.tagmata.cli.internal.call;

import com.google.gson.stream.JsonWriter;
import java.io.IOException;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.Collection;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tagmata.model.value.Numbers;

/**
 * Prints maps, collections, numbers and text as JSON. Numbers are spelt by {@link Numbers}, so the
 * output is the same on every JDK.
 */
final class JsonPrinter {
  private JsonPrinter() {}

  /**
   * Returns a value as indented JSON. NaN and the infinities become null, since JSON cannot express
   * them.
   */
  static String print(Object value) {
    var text = new StringWriter();
    try (var writer = new JsonWriter(text)) {
      writer.setIndent("  ");
      write(writer, value);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return text.toString();
  }

  private static void write(JsonWriter writer, @Nullable Object value) throws IOException {
    if (value instanceof Map<?, ?> map) {
      writer.beginObject();
      for (var entry : map.entrySet()) {
        write(writer.name(String.valueOf(entry.getKey())), entry.getValue());
      }
      writer.endObject();
    } else if (value instanceof Collection<?> list) {
      writer.beginArray();
      for (var each : list) {
        write(writer, each);
      }
      writer.endArray();
    } else if (value instanceof Double || value instanceof Float) {
      double number = ((Number) value).doubleValue();
      writer.jsonValue(Double.isFinite(number) ? Numbers.format(number) : null);
    } else if (value instanceof Number whole) {
      writer.value(whole.longValue());
    } else if (value instanceof Boolean flag) {
      writer.value(flag.booleanValue());
    } else {
      writer.value(value == null ? null : value.toString());
    }
  }
}
