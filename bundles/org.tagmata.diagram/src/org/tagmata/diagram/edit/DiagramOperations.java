package org.tagmata.diagram.edit;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.tagmata.diagram.graph.CreatureDraft;
import org.tagmata.diagram.graph.Diagram;
import org.tagmata.diagram.graph.DiagramPoint;

/**
 * The editing operations of one diagram page. Each operation adds text edits to a {@link
 * ScriptRevision}. Nodes and edges, together called items, are named by their ids. An operation
 * that makes no sense throws {@link EditRefusedException}.
 */
public interface DiagramOperations {
  /** The operations of the Brain page. */
  DiagramOperations BRAIN = new BrainOperations();

  /** The operations of the Body page. */
  DiagramOperations BODY = new BodyOperations();

  /** Returns the diagram that this page shows of a draft. */
  Diagram diagram(CreatureDraft draft);

  /** Returns the tools of the page's palette. */
  List<PaletteTool> tools(CreatureDraft draft);

  /**
   * Adds what a palette tool makes.
   *
   * @param at where the tool was dropped
   * @param onto the id of the item that the tool was dropped on, or null
   */
  void add(ScriptRevision revision, PaletteTool tool, DiagramPoint at, @Nullable String onto);

  /**
   * Returns the reason why {@link #connect} would refuse these ends, if it would. This is fast
   * enough to call during a drag.
   */
  Optional<String> whyCannotConnect(CreatureDraft draft, EdgeEnds ends, @Nullable String replaced);

  /**
   * Adds an edge, or reconnects an existing one.
   *
   * @param replaced the id of the edge to reconnect, or null for a new edge
   */
  void connect(ScriptRevision revision, EdgeEnds ends, @Nullable String replaced);

  /** Deletes items, together with whatever would dangle without them. */
  void delete(ScriptRevision revision, Set<String> ids);

  /** Returns the name that {@link #rename} would replace, if the item has one. */
  Optional<String> editableName(CreatureDraft draft, String id);

  /** Renames an item wherever it is used. */
  void rename(ScriptRevision revision, String id, String name);

  /** Writes the positions of nodes, given by id, into the script. */
  void move(ScriptRevision revision, Map<String, DiagramPoint> places);

  /**
   * Removes the positions of this page's nodes from the script, so that automatic layout places
   * them.
   */
  void clearPositions(ScriptRevision revision);

  /**
   * Returns some nodes as script, together with the params that they use.
   *
   * @param nodes the position to write for each node, by id
   */
  String copy(CreatureDraft draft, Map<String, DiagramPoint> nodes);

  /**
   * Adds script that was copied from this creature or another, with its top left corner at a point.
   */
  void paste(ScriptRevision revision, String text, DiagramPoint at, @Nullable String onto);

  /**
   * Returns the settings that the Properties view shows for an item or, if the id is null, for the
   * whole page.
   */
  List<DiagramSetting> settings(CreatureDraft draft, @Nullable String id);

  /**
   * The two ends of an edge.
   *
   * @param from the id of the source node
   * @param to the id of the target node
   * @param port the index of the target's input
   */
  record EdgeEnds(String from, String to, int port) {}
}
