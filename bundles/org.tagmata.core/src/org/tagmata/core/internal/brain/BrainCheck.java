package org.tagmata.core.internal.brain;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.catalog.WordKind;
import org.tagmata.core.internal.check.Findings;
import org.tagmata.core.internal.check.Limits;
import org.tagmata.core.internal.check.Site;
import org.tagmata.core.internal.grow.BodyTree;
import org.tagmata.core.internal.grow.Node;
import org.tagmata.core.internal.value.Binder;
import org.tagmata.core.internal.value.Bound;
import org.tagmata.core.internal.value.Matching;
import org.tagmata.model.Brain;
import org.tagmata.model.Neuron;

/**
 * Checks a creature's central brain and the brains of its segments against the unfolded body, and compiles them into one {@link BrainCircuit}.
 * <p>A segment's brain is copied into every part that grows from that segment. The part that holds a copy is called its <em>home</em>; the central brain has the single home {@code null}.
 */
public final class BrainCheck {
  private final Binder binder;
  private final Findings findings;
  private final Weights weights;
  private final PathCheck paths;
  private final List<Line> lines = new ArrayList<>();
  private long neurons;
  private long wires;

  private BrainCheck(BodyTree tree, Binder binder, Weights weights) {
    this.binder = binder;
    this.findings = binder.findings();
    this.weights = weights;
    this.paths = new PathCheck(new Paths(tree, binder.catalog()), findings);
  }

  /**
   * Returns the compiled circuit, or null if the script has errors, which the binder has then recorded.
   */
  public static @Nullable Circuit compile(BodyTree tree, Binder binder, Weights weights) {
    var check = new BrainCheck(tree, binder, weights);
    var central = tree.graph().model().getBrains();
    var settings = check.settings(central);
    try {
      check.add(central, Collections.<@Nullable Node>singletonList(null));
      for (var segment : tree.graph().segments().values()) {
        var homes = new ArrayList<@Nullable Node>();
        tree.copiesOfSegment(segment.name()).forEach(homes::addAll);
        check.add(segment.model().getBrains(), homes);
      }
      return check.findings.failed()
          ? null
          : Wiring.of(tree, settings, check.lines, weights, check.findings);
    } catch (Findings.Reported e) {
      return null;
    }
  }

  /**
   * Reports that a brain exceeds a size limit, and returns the exception that abandons the compilation.
   */
  static Findings.Reported tooLarge(Neuron line, int limit, String what, Findings findings) {
    return findings.refuse(
        Site.of(line.getTarget()),
        "the brains would grow more than %s %s, which is the limit; lower a repeat, or make them smaller"
            .formatted(Limits.text(limit), what));
  }

  private Bound settings(List<Brain> central) {
    var word = binder.catalog().get(WordKind.BLOCK, "brain");
    return central.isEmpty()
        ? Bound.of(word)
        : binder.replace(
            Bound.of(word), Matching.of(word, central.get(0).getArguments(), findings));
  }

  private void add(List<Brain> brains, List<@Nullable Node> homes) {
    if (brains.size() > 1) {
      findings.error(Site.of(brains.get(1)), "there is a brain here already; join the two");
    }
    var names = new HashSet<String>();
    for (var brain : brains) {
      if (!homes.contains(null) && !brain.getArguments().isEmpty()) {
        findings.error(
            Site.of(brain.getArguments().get(0)),
            "these settings hold for all brains; move them to the creature's own");
      }
      for (var neuron : brain.getNeurons()) {
        var first = neuron.getTarget().getSteps().get(0);
        if (Members.isNamed(neuron) && first.getIndex() != null) {
          findings.error(Site.of(first), "a neuron's name takes no index; remove it");
        } else if (Members.isNamed(neuron) && !names.add(first.getName())) {
          findings.taken(Site.name(first), "neuron", first.getName());
        }
        add(neuron, homes);
      }
      brain.getPins().forEach(pin -> paths.sources(pin.getSource(), homes));
    }
  }

  private void add(Neuron neuron, List<@Nullable Node> homes) {
    wires +=
        neuron.getInputs().stream().mapToLong(input -> input.getWires().size()).sum()
            * homes.size();
    if (wires > Limits.WIRES) {
      throw tooLarge(neuron, Limits.WIRES, "wires", findings);
    }
    var line = Line.check(neuron, homes, paths, binder, weights);
    lines.add(line);
    neurons += (long) line.cells() * homes.size();
    if (neurons > Limits.NEURONS) {
      throw tooLarge(neuron, Limits.NEURONS, "neurons", findings);
    }
  }
}
