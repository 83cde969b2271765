package org.tagmata.runs.internal.store;

import com.google.gson.Gson;
import com.google.gson.GsonBuilder;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.internal.compile.DefaultSettings;
import org.tagmata.core.internal.trial.Conditions;
import org.tagmata.core.internal.trial.Placement;
import org.tagmata.core.internal.trial.Rules;
import org.tagmata.core.math.Interval;
import org.tagmata.core.math.Vec3;

/**
 * Encodes and parses the columns of {@code run.db} that hold JSON. The keys are spelt out here, so that renaming a field cannot change the stored format. A double's digits may differ between JDKs, but always read back as the same number.
 */
final class Columns {
  private static final Gson GSON =
      new GsonBuilder().serializeSpecialFloatingPointValues().disableHtmlEscaping().create();

  private Columns() {}

  /**
   * Returns the JSON text of a value that is made of maps, lists, numbers and strings.
   */
  static String json(Object value) {
    return GSON.toJson(value);
  }

  static <T> List<T> list(String json, Function<JsonElement, T> each) {
    return JsonParser.parseString(json).getAsJsonArray().asList().stream().map(each).toList();
  }

  static <T> Map<String, T> map(JsonElement object, Function<JsonElement, T> each) {
    var map = new LinkedHashMap<String, T>();
    object.getAsJsonObject().asMap().forEach((key, value) -> map.put(key, each.apply(value)));
    return map;
  }

  static Map<String, @Nullable Object> of(Variant variant) {
    var map = new LinkedHashMap<String, @Nullable Object>();
    map.put("params", variant.params());
    map.put("seed", variant.seed());
    map.put("population", variant.population());
    map.put("generations", variant.generations());
    map.put("engine", variant.engine());
    return map;
  }

  static Variant variant(JsonObject json) {
    return new Variant(
        map(json.getAsJsonObject("params"), JsonElement::getAsString),
        json.has("seed") ? json.get("seed").getAsLong() : null,
        json.has("population") ? json.get("population").getAsInt() : null,
        json.has("generations") ? json.get("generations").getAsInt() : null,
        json.has("engine") ? json.get("engine").getAsString() : null);
  }

  static DefaultSettings defaults(JsonElement json) {
    return new DefaultSettings(new TreeMap<>(map(json, JsonElement::getAsString)));
  }

  static Map<String, Object> of(Conditions conditions) {
    var places = new TreeMap<String, Object>();
    conditions.placements().forEach((name, place) -> places.put(name, plain(place)));
    var measures = new LinkedHashMap<String, Object>();
    conditions
        .scoring()
        .measures()
        .forEach(each -> measures.put(each.name(), call(each.measure())));
    var map = new LinkedHashMap<String, Object>();
    map.put("engine", call(conditions.engine()));
    map.put("terrain", call(conditions.terrain()));
    map.put("places", places);
    if (conditions.freeze() > 0) {
      map.put("freeze", conditions.freeze());
    }
    map.put("settle", conditions.settle());
    map.put("run", conditions.run());
    map.put("rules", of(conditions.rules()));
    map.put("measures", measures);
    map.put("objectives", conditions.scoring().objectives().size());
    map.put("seed", conditions.seed());
    return map;
  }

  static Map<String, Object> of(Arguments arguments) {
    var map = arguments.asMap();
    map.replaceAll((name, value) -> plain(value));
    return map;
  }

  private static Map<String, Object> of(Rules rules) {
    var map = new LinkedHashMap<String, Object>();
    map.put("size", rules.size());
    map.put("topSpeed", rules.topSpeed());
    map.put("audit", rules.audit());
    map.put("repeats", rules.repeats());
    var spreads = rules.spreads();
    map.put("stepSpread", spreads.step());
    map.put("strengthSpread", spreads.strength());
    map.put("frictionSpread", spreads.friction());
    map.put("massSpread", spreads.mass());
    map.put("poseSpread", spreads.pose());
    map.put("actuatorNoise", spreads.noise());
    map.put("tolerance", rules.tolerance());
    map.put("screening", rules.screening());
    map.put("finalists", rules.finalists());
    map.put("finalRepeats", rules.finalRepeats());
    map.put("outputs", rules.onOff() ? "onOff" : "graded");
    map.put("score", rules.worst() ? "worst" : "mean");
    map.put("seeds", rules.fresh() ? "fresh" : "fixed");
    map.put("jitter", rules.jitter());
    map.put("opponent", rules.contest() ? "champion" : "none");
    map.put("cubeSize", rules.cubeSize());
    map.put("grasp", rules.grasp());
    if (rules.still() > 0) {
      map.put("still", rules.still());
    }
    if (rules.pace() > 0) {
      map.put("pace", rules.pace());
    }
    map.put("remainder", rules.countsRemainder() ? "counted" : "dropped");
    return map;
  }

  private static Map<String, Object> call(Arguments arguments) {
    var map = new LinkedHashMap<String, Object>();
    map.put("word", arguments.word().name());
    map.put("arguments", of(arguments));
    return map;
  }

  private static Object plain(Object value) {
    if (value instanceof Vec3 point) {
      return List.of(point.x(), point.y(), point.z());
    } else if (value instanceof Interval range) {
      return List.of(range.low(), range.high());
    } else if (value instanceof Placement.Listed listed) {
      return plain(listed.points());
    } else if (value instanceof Placement.Around around) {
      return new TreeMap<>(
          Map.of(
              "distance",
              plain(around.distance()),
              "bearing",
              plain(around.bearing()),
              "height",
              plain(around.height())));
    } else if (value instanceof List<?> list) {
      return list.stream().map(Columns::plain).toList();
    }
    return value instanceof Number || value instanceof Boolean ? value : value.toString();
  }
}
