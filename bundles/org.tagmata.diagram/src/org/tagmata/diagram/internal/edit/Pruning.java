package org.tagmata.diagram.internal.edit;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.tagmata.diagram.internal.graph.BrainGraph;
import org.tagmata.diagram.internal.graph.Draft;
import org.tagmata.diagram.internal.graph.Layers;
import org.tagmata.diagram.internal.graph.Node;
import org.tagmata.diagram.internal.graph.Reach;
import org.tagmata.dsl.internal.ide.Edit;
import org.tagmata.dsl.internal.syntax.Span;
import org.tagmata.model.Argument;
import org.tagmata.model.Brain;
import org.tagmata.model.Neuron;
import org.tagmata.model.Path;
import org.tagmata.model.Reference;
import org.tagmata.model.Sequence;

/**
 * Keeps a brain valid while a revision changes things around it: removes statements together with whatever would dangle without them, and refits networks.
 */
record Pruning(Revision revision) {
  /**
   * Removes the wires, pins and network entries whose paths the revision has broken. Call this after a change to the body or to a network's shape.
   */
  void mend() {
    // Networks are refitted first, with one row for each broken path, so that removing the path
    // removes the right weights.
    refit();
    var broken = new HashSet<String>();
    dangling(revision.original()).forEach(path -> broken.add(key(path)));
    var gone = new HashSet<EObject>();
    dangling(revision.draft()).stream()
        .filter(path -> !broken.contains(key(path)))
        .forEach(path -> gone.add(path.eContainer()));
    if (!gone.isEmpty()) {
      remove(gone);
    }
  }

  /**
   * Gives each network whose shape has changed as many weights as it now needs.
   */
  void refit() {
    var edits = new ArrayList<Edit>();
    if (revision.draft().errors().isEmpty()) {
      return;
    }
    for (var node : revision.original().brain().nodes()) {
      if (node.element() instanceof Neuron before
          && Layers.isNetwork(before)
          && revision.draft().brain().node(node.id()).map(Node::element).orElse(null)
              instanceof Neuron now
          && Layers.isNetwork(now)) {
        var old = Layers.of(before, revision.original());
        var shape = Layers.of(now, revision.draft());
        if (!old.sizes().equals(shape.sizes())
            && Layers.entries(now, "weights").size() != shape.count()) {
          edits.addAll(new Networks(revision).refit(old, shape));
        }
      }
    }
    revision.apply(edits);
  }

  /**
   * Removes neurons, pins, whole brains, wires and entries of networks.
   */
  void remove(Set<EObject> gone) {
    var draft = revision.draft();
    var splices = revision.splices();
    var edits = new ArrayList<Edit>();
    for (var brain : draft.all(Brain.class)) {
      if (gone.contains(brain)) {
        edits.add(splices.remove(brain));
        continue;
      }
      brain.getPins().stream()
          .filter(gone::contains)
          .forEach(pin -> edits.add(splices.remove(pin)));
      for (var line : brain.getNeurons()) {
        boolean bare =
            line.getKind() == null
                && line.getTarget().getSteps().size() > 1
                && gone.containsAll(line.getInputs().get(0).getWires());
        if (gone.contains(line) || (bare && line.getPosition() == null)) {
          edits.add(splices.remove(line));
        } else if (bare) {
          // An actuator that has lost its last wire is undriven, and keeps only its position.
          edits.add(
              new Edit(
                  new Span(
                      Draft.span(line.getTarget()).end(), Draft.span(line.getPosition()).offset()),
                  " "));
        } else if (Layers.isNetwork(line)) {
          var layers = Layers.of(line, draft);
          if (Stream.concat(layers.inputs().stream(), layers.outputs().stream())
              .anyMatch(gone::contains)) {
            edits.addAll(new Networks(revision).remove(layers, gone));
          }
        } else if (line.getInputs().stream()
            .flatMap(input -> input.getWires().stream())
            .anyMatch(gone::contains)) {
          edits.addAll(new Sums(draft).remove(line, gone));
        }
      }
    }
    revision.apply(edits);
  }

  private static List<Path> dangling(Draft draft) {
    var errors = draft.errors();
    return errors.isEmpty()
        ? List.of()
        : draft.all(Brain.class).stream()
            .flatMap(brain -> Draft.within(brain, Path.class).stream())
            .filter(Pruning::leadsSomewhere)
            .filter(
                path ->
                    errors.stream().anyMatch(error -> Draft.span(path).holds(error.offset()))
                        || isPastOutputs(path, draft))
            .toList();
  }

  private static boolean isPastOutputs(Path path, Draft draft) {
    var index = path.getSteps().get(path.getSteps().size() - 1).getIndex();
    if (index != null
        && draft.reach().declaration(path).orElse(null) instanceof Neuron line
        && Layers.isNetwork(line)) {
      var sizes = Layers.of(line, draft).sizes();
      return index > sizes.get(sizes.size() - 1);
    }
    return false;
  }

  /**
   * Returns whether a path names a signal that is read or driven, as opposed to a neuron's own name or a param in an argument.
   */
  static boolean leadsSomewhere(Path path) {
    var holder = path.eContainer();
    if (holder instanceof Reference) {
      var list = holder.eContainer() instanceof Sequence ? holder.eContainer() : holder;
      return list.eContainer() instanceof Argument argument
          && Layers.isNetwork(argument.eContainer())
          && List.of("inputs", "outputs").contains(argument.getName());
    }
    return !(holder instanceof Neuron) || path.getSteps().size() > 1;
  }

  private static String key(Path path) {
    return BrainGraph.id(Reach.scope(path), Reach.text(path));
  }
}
