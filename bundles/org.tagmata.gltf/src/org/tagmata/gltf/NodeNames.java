package org.tagmata.gltf;

import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/**
 * Chooses names for glTF nodes that every importer keeps as they are. Godot and three.js drop or
 * replace dots, brackets and spaces, after which two bones may have one name, and an animation
 * moves the wrong one.
 */
final class NodeNames {
  /** The greatest length of a name before its suffixes. Blender cuts a name at 63 bytes. */
  private static final int MAX_NAME_BYTES = 52;

  /** The suffixes for which Godot turns a node into a collider or a vehicle, or drops it. */
  private static final Pattern IMPORT_HINT =
      Pattern.compile(
          "(?i).*_(noimp|(conv)?col(only)?|occ(only)?|navmesh|rigid|vehicle|wheel)[_0-9]*");

  private NodeNames() {}

  /** Returns a distinct name for each path. A path that is a safe name already is kept as it is. */
  static List<String> of(List<String> paths) {
    var names = new ArrayList<>(paths.stream().map(NodeNames::sanitise).toList());
    var taken = new HashSet<String>();
    var changed = new ArrayList<Integer>();
    for (int i = 0; i < names.size(); i++) {
      if (!(names.get(i).equals(paths.get(i)) && taken.add(caseless(names.get(i))))) {
        changed.add(i);
      }
    }
    for (int i : changed) {
      var stem = names.get(i);
      for (int number = 2; !taken.add(caseless(names.get(i))); number++) {
        names.set(i, stem + "_" + number);
      }
    }
    return names;
  }

  private static String sanitise(String path) {
    var name = path.replace("]", "").replaceAll("[^\\p{L}\\p{N}_]+", "_");
    // A long path loses its start, because its end says most about the part.
    while (name.getBytes(StandardCharsets.UTF_8).length > MAX_NAME_BYTES) {
      name = name.substring(name.offsetByCodePoints(0, 1));
    }
    return name.isEmpty() || IMPORT_HINT.matcher(name).matches() ? name + "_node" : name;
  }

  private static String caseless(String name) {
    return name.toLowerCase(Locale.ROOT);
  }
}
