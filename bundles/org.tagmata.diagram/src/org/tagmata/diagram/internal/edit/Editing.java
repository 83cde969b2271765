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
 * The editing operations of one diagram page. Each operation adds text edits to a {@link ScriptRevision}. Nodes and edges, together called items, are named by their ids. An operation that makes no sense throws {@link EditRefusedException}.
 */
public interface Editing {
  /**
   * The operations of the Brain page.
   */
  Editing BRAIN = new BrainEditing();
  /**
   * The operations of the Body page.
   */
  Editing BODY = new BodyEditing();

  /**
   * Returns the diagram that this page shows of a draft.
   */
  Diagram diagram(Draft draft);

  /**
   * Returns the tools of the page's palette.
   */
  List<Tool> tools(Draft draft);

  /**
   * Adds what a palette tool makes.
   * @param at where the tool was dropped
   * @param onto the id of the item that the tool was dropped on, or null
   */
  void add(Revision revision, Tool tool, Xy at, @Nullable String onto);

  /**
   * Returns the reason why {@link #connect} would refuse these ends, if it would. This is fast enough to call during a drag.
   */
  Optional<String> objection(Draft draft, Ends ends, @Nullable String replaced);

  /**
   * Adds an edge, or reconnects an existing one.
   * @param replaced the id of the edge to reconnect, or null for a new edge
   */
  void connect(Revision revision, Ends ends, @Nullable String replaced);

  /**
   * Deletes items, together with whatever would dangle without them.
   */
  void delete(Revision revision, Set<String> ids);

  /**
   * Returns the name that {@link #rename} would replace, if the item has one.
   */
  Optional<String> name(Draft draft, String id);

  /**
   * Renames an item wherever it is used.
   */
  void rename(Revision revision, String id, String name);

  /**
   * Writes the positions of nodes, given by id, into the script.
   */
  void move(Revision revision, Map<String, Xy> places);

  /**
   * Removes the positions of this page's nodes from the script, so that automatic layout places them.
   */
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
        // A sensor with no wire exists only as its pin, so that pin stays.
        if (!(holder instanceof Pin) || used || actuator) {
          edits.add(revision.splices().remove(holder instanceof Pin ? holder : position));
        }
      }
    }
    revision.apply(edits);
  }

  /**
   * Returns some nodes as script, together with the params that they use.
   * @param nodes the position to write for each node, by id
   */
  String copy(Draft draft, Map<String, Xy> nodes);

  /**
   * Adds script that was copied from this creature or another, with its top left corner at a point.
   */
  void paste(Revision revision, String text, Xy at, @Nullable String onto);

  /**
   * Returns the settings that the Properties view shows for an item or, if the id is null, for the whole page.
   */
  List<Setting> settings(Draft draft, @Nullable String id);

  /**
   * The two ends of an edge.
   * @param from the id of the source node
   * @param to the id of the target node
   * @param port the index of the target's input
   */
  record Ends(String from, String to, int port) {}
}
