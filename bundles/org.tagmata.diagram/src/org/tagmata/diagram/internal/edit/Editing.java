package org.tagmata.diagram.internal.edit;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.tagmata.diagram.internal.graph.BrainGraph;
import org.tagmata.diagram.internal.graph.Diagram;
import org.tagmata.diagram.internal.graph.Draft;
import org.tagmata.diagram.internal.graph.Reach;
import org.tagmata.diagram.internal.graph.Xy;
import org.tagmata.dsl.internal.ide.Edit;
import org.tagmata.model.Pin;
import org.tagmata.model.Position;
import org.tagmata.model.Segment;

/**
 * What can be done on one page. Items are named by their ids, and a change that makes no sense
 * throws a {@link Refusal}.
 */
public interface Editing {
  Editing BRAIN = new BrainEditing();
  Editing BODY = new BodyEditing();

  Diagram diagram(Draft draft);

  /** The palette. */
  List<Tool> tools(Draft draft);

  /** Adds what a tool makes, at a place that may be on an item. */
  void add(Revision revision, Tool tool, Xy at, @Nullable String onto);

  /** Why an edge cannot be drawn so, or an old one not be led so. Fast enough for a drag. */
  Optional<String> objection(Draft draft, Ends ends, @Nullable String replaced);

  /** Draws an edge, or leads an old one elsewhere. */
  void connect(Revision revision, Ends ends, @Nullable String replaced);

  void delete(Revision revision, Set<String> ids);

  /** What {@link #rename} would replace, if an item has a name. */
  Optional<String> name(Draft draft, String id);

  void rename(Revision revision, String id, String name);

  /** Stores the places of nodes. */
  void move(Revision revision, Map<String, Xy> places);

  /** Forgets every stored place. */
  default void unplace(Revision revision) {
    var edits = new ArrayList<Edit>();
    for (var position : revision.draft().all(Position.class)) {
      var holder = position.eContainer();
      if ((holder instanceof Segment) == (this == BODY)) {
        boolean used =
            holder instanceof Pin
                && diagram(revision.draft()).edges().stream()
                    .flatMap(edge -> Stream.of(edge.from(), edge.to()))
                    .anyMatch(
                        BrainGraph.id(Reach.scope(holder), Reach.text(((Pin) holder).getSource()))
                            ::equals);
        boolean actuator =
            holder instanceof Pin pin
                && Reach.scope(pin).isEmpty()
                && revision.draft().reach().declaration(pin.getSource()).isPresent();
        // The pin of a sensor with no wire is all there is of it, so that stays.
        if (!(holder instanceof Pin) || used || actuator) {
          edits.add(revision.splices().remove(holder instanceof Pin ? holder : position));
        }
      }
    }
    revision.apply(edits);
  }

  /** Some nodes as script, with the params that they use; each carries the place that is given. */
  String copy(Draft draft, Map<String, Xy> nodes);

  /** Adds script that was copied, here or from another creature, with its corner at a place. */
  void paste(Revision revision, String text, Xy at, @Nullable String onto);

  /** What the Properties view shows of an item or, with null, of the whole. */
  List<Setting> settings(Draft draft, @Nullable String id);

  /** Where an edge leads: from a node, to one input of another. */
  record Ends(String from, String to, int port) {}
}
