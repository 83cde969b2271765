package org.tagmata.evolution.internal.vary;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.UnaryOperator;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.internal.value.Params;
import org.tagmata.model.Creature;
import org.tagmata.model.Joint;
import org.tagmata.model.Named;
import org.tagmata.model.Neuron;
import org.tagmata.model.Path;
import org.tagmata.model.Reference;
import org.tagmata.model.Segment;
import org.tagmata.model.Step;

/**
 * Gives new and grafted segments, joints and neurons readable names, such as {@code leg}, {@code knee} and {@code wave}. During a change they have provisional names, which no script can hold and which so clash with nothing. Other names stay, unless one such as {@code tail} no longer describes its part.
 */
final class Naming {
  /**
   * The character that marks a provisional name. A name in a script cannot hold a line break.
   */
  private static final char MARK = '\n';

  private static final Map<String, String> NEURONS =
      Map.ofEntries(
          Map.entry("sinusoidal", "wave"),
          Map.entry("saw", "ramp"),
          Map.entry("delay", "lag"),
          Map.entry("sum", "total"),
          Map.entry("product", "gate"),
          Map.entry("threshold", "trigger"),
          Map.entry("tanh", "squash"),
          Map.entry("sigmoid", "squash"),
          Map.entry("absoluteDifference", "gap"),
          Map.entry("complement", "opposite"),
          Map.entry("derivative", "change"));

  private static final List<String> RESERVED = List.of("self", "parent", "root", "left", "right");

  /**
   * The anatomical role of a part, judged by where it is attached, with the names for its segment and its joint.
   */
  enum Role {
    BODY("body", "spine"),
    HEAD("head snout", "neck jaw"),
    TAIL("tail fluke", "tailbone vertebra"),
    CREST("crest", "nape"),
    LEG("leg arm limb", "hip shoulder socket"),
    SHIN("shin forearm", "knee elbow"),
    FOOT("foot hand toe", "ankle wrist knuckle");

    private final String segments;
    private final String joints;

    Role(String segments, String joints) {
      this.segments = segments;
      this.joints = joints;
    }

    Role below(Joint joint) {
      var facing = Syntax.property(joint, "facing");
      var way = facing == null ? "forward" : String.valueOf(Params.bareName(facing));
      if (compareTo(LEG) >= 0) {
        return this == LEG ? SHIN : FOOT;
      } else if (joint.isMirrored()) {
        return LEG;
      }
      return switch (way) {
        case "forward" -> this == BODY ? HEAD : this;
        case "backward" -> TAIL;
        case "up" -> CREST;
        default -> LEG;
      };
    }
  }

  private Naming() {}

  /**
   * Returns a provisional name.
   * @param stem the preferred final name, or empty if the element's role should name it
   */
  static String provisional(String stem, int serial) {
    return stem + MARK + serial;
  }

  /**
   * Returns the first preferred name that is not taken, or else the first with a number added.
   */
  static String free(List<String> wishes, Set<String> taken) {
    for (var wish : wishes) {
      if (!taken.contains(wish)) {
        return wish;
      }
    }
    /**
     * Returns a name without its trailing number.
     */
    var stem = stem(wishes.get(0));
    int number = 2;
    while (taken.contains(stem + number)) {
      number++;
    }
    return stem + number;
  }

  /**
   * Returns an unused name for a neuron in a segment's brain, or in the central brain for null.
   */
  static String ofNeuron(Draft draft, @Nullable Segment home, String kind) {
    var taken = shared(draft);
    taken.addAll(neurons(home == null ? draft.creature : home));
    var stem = NEURONS.getOrDefault(kind, kind + "Cell");
    return free(List.of(home == null && stem.equals("wave") ? "beat" : stem), taken);
  }

  /**
   * Renames a neuron after its new kind, if it was named after its old one.
   */
  static void refresh(Draft draft, Neuron neuron) {
    var old = Syntax.first(neuron.getTarget());
    if (NEURONS.containsValue(stem(old)) || stem(old).endsWith("Cell")) {
      var home = Syntax.enclosing(neuron, Segment.class);
      var name = ofNeuron(draft, home, neuron.getKind());
      for (var path : Syntax.all(home == null ? draft.creature : home, Path.class)) {
        if (path.getSteps().size() == 1 && Syntax.first(path).equals(old)) {
          path.getSteps().get(0).setName(name);
        }
      }
    }
  }

  /**
   * Gives provisional names to a donor's segments, joints and central neurons, so that none clashes with the draft's.
   */
  static void estrange(Draft draft, Creature donor) {
    var names = new HashMap<String, String>();
    var declared = new ArrayList<String>();
    donor.getSegments().forEach(segment -> declared.add(segment.getName()));
    Syntax.all(donor, Joint.class).forEach(joint -> declared.add(joint.getName()));
    donor.getBrains().forEach(brain -> declared.addAll(neurons(brain)));
    for (var name : declared) {
      names.computeIfAbsent(name, old -> draft.provisional(isOfRole(old) ? "" : old));
    }
    rename(donor, names);
  }

  /**
   * Replaces every provisional name by a final one. If the wiring evolves, it also renames parts whose names describe a role that they no longer have.
   */
  static void settle(Draft draft) {
    var stale = new HashMap<String, String>();
    roles(draft)
        .forEach(
            (element, role) -> {
              var name = element.getName();
              if (draft.wired && draft.roles.getOrDefault(name, role) != role && isOfRole(name)) {
                stale.put(name, draft.provisional(""));
              }
            });
    rename(draft.creature, stale);

    var taken = shared(draft);
    taken.addAll(neurons(draft.creature));
    var names = new HashMap<String, String>();
    BiConsumer<String, String> christen =
        (name, wishes) -> {
          int mark = name.indexOf(MARK);
          if (mark >= 0 && !names.containsKey(name)) {
            var wished = mark > 0 ? List.of(name.substring(0, mark)) : words(wishes);
            names.put(name, free(wished, taken));
            taken.add(names.get(name));
          }
        };
    roles(draft)
        .forEach(
            (element, role) ->
                christen.accept(
                    element.getName(), element instanceof Joint ? role.joints : role.segments));
    neurons(draft.creature).forEach(name -> christen.accept(name, "cell"));
    rename(draft.creature, names);
  }

  /**
   * Returns the role of each segment and joint, from the root outwards.
   */
  static Map<Named, Role> roles(Draft draft) {
    var roles = new LinkedHashMap<Named, Role>();
    for (var segment : draft.below(draft.root(), joint -> true)) {
      var role = roles.computeIfAbsent(segment, root -> Role.BODY);
      for (var joint : segment.getJoints()) {
        var child = draft.child(joint);
        boolean spine = child.equals(segment) && role.compareTo(Role.LEG) < 0;
        roles.put(joint, spine ? Role.BODY : role.below(joint));
        roles.putIfAbsent(child, role.below(joint));
      }
    }
    return roles;
  }

  /** Renames segments, joints and neurons wherever they are declared or used. */
  static void rename(Creature creature, Map<String, String> names) {
    UnaryOperator<String> renamed = name -> names.getOrDefault(name, name);
    for (var element : Syntax.all(creature, EObject.class)) {
      if (element instanceof Segment segment) {
        segment.setName(renamed.apply(segment.getName()));
      } else if (element instanceof Joint joint) {
        joint.setName(renamed.apply(joint.getName()));
        joint.getChild().setName(renamed.apply(joint.getChild().getName()));
      } else if (element instanceof Step step && Syntax.enclosing(step, Reference.class) == null) {
        step.setName(renamed.apply(step.getName()));
      }
    }
  }

  /**
   * Returns the names that a path in any brain may start with.
   */
  private static Set<String> shared(Draft draft) {
    var names = new HashSet<>(RESERVED);
    Syntax.all(draft.creature, Named.class).forEach(each -> names.add(each.getName()));
    draft.creature.getBrains().forEach(brain -> names.addAll(neurons(brain)));
    return names;
  }

  private static List<String> neurons(EObject root) {
    return Syntax.all(root, Neuron.class).stream()
        .filter(Syntax::isNamed)
        .map(line -> Syntax.first(line.getTarget()))
        .toList();
  }

  private static boolean isOfRole(String name) {
    return Arrays.stream(Role.values())
        .anyMatch(role -> words(role.segments + " " + role.joints).contains(stem(name)));
  }

  private static List<String> words(String text) {
    return List.of(text.split(" ", -1));
  }

  private static String stem(String name) {
    return name.replaceFirst("(?<=\\D)[0-9]+$", "");
  }
}
