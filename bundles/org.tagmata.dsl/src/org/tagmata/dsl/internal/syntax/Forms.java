package org.tagmata.dsl.internal.syntax;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Holds an example of each statement and the block that it belongs in. These explain a syntax error that no small repair corrects.
 */
final class Forms {
  private static final String CREATURE = "a creature's block";
  private static final String STAGE = "an experiment or a stage";
  private static final Map<String, Form> FORMS =
      Map.ofEntries(
          form("segment", "segment leg: capsule(radius: 0.1, length: 0.5)", CREATURE),
          form("collide", "collide head with tail", CREATURE),
          form("joint", "joint knee: revolute(axis: y) -> shin", "a segment's block"),
          form("shape", "shape sphere(0.1) at (0.3, 0, 0)", "a segment's block"),
          form("muscle", "muscle pull: spring() from (1, 0, 0) to (0, 0, 1)", "a joint's block"),
          form("at", "at (1, 0, 0)", "a joint's block, or after a shape"),
          form("mirrored", "mirrored", "a joint's block"),
          form("terminal", "terminal", "a joint's block"),
          form("brain", "brain { clock = sinusoidal() }", "a creature's or a segment's block"),
          form("param", "param size = 0.5", "a creature's or an experiment's own block"),
          form("stage", "stage first { evolve weights with genetic() }", "an experiment's block"),
          form("world", "world ode4j() on flat()", STAGE),
          form("place", "place goal at (8, 0, 0)", STAGE),
          form("trial", "trial settle 1s, run 5s", STAGE),
          form("fitness", "fitness distance() - 0.01 * energy()", STAGE),
          form("evolve", "evolve weights, parameters with genetic()", STAGE),
          form("for", "for 100 generations", STAGE),
          form("until", "until 5% reach 1", STAGE),
          form("keep", "keep best 10", STAGE));

  private Forms() {}

  /**
   * Returns advice on the statement that starts the line of a syntax error.
   * @param allowed the keywords that the grammar allows at the error
   */
  static Optional<String> of(Tokens tokens, int fault, List<String> allowed) {
    int first = tokens.firstOnLine(fault);
    String word = tokens.get(first).text();
    var form = FORMS.get(word);
    int open = tokens.openBefore(fault);
    if (form == null || (open >= first && tokens.get(open).is("(", "[", "{"))) {
      return Optional.empty();
    }
    boolean misplaced =
        first == fault ? !allowed.contains(word) : tokens.opensBrain(tokens.parent(first));
    return Optional.of(
        misplaced
            ? "'%s' belongs in %s".formatted(word, form.home())
            : "this line is not complete or not in order; it goes like '%s', in %s"
                .formatted(form.example(), form.home()));
  }

  private static Map.Entry<String, Form> form(String keyword, String example, String home) {
    return Map.entry(keyword, new Form(example, home));
  }

  private record Form(String example, String home) {}
}
