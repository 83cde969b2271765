package org.tagmata.diagram.edit;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;
import org.tagmata.diagram.graph.CreatureDraft;
import org.tagmata.diagram.graph.DiagramPoint;
import org.tagmata.model.Param;
import org.tagmata.model.Position;
import org.tagmata.model.Reference;

/**
 * A piece of script from the clipboard, parsed as a creature. It holds params, followed by segments
 * or a brain.
 */
record ClipboardScript(CreatureDraft draft) {
  private static final double ROW_SPACING = 70;

  /**
   * Parses the clipboard's text, which may be the contents of a creature, statements of a brain, or
   * a whole script.
   */
  static ClipboardScript read(String text, CreatureDraft target) {
    return Stream.of("creature C {\n%s\n}", "creature C { brain {\n%s\n} }", "%s")
        .map(form -> target.withText(form.formatted(text)))
        .filter(each -> each.syntaxError().isEmpty())
        .findFirst()
        .map(ClipboardScript::new)
        .orElseThrow(() -> new EditRefusedException("The clipboard holds no part of a creature."));
  }

  /**
   * Returns the declarations of the params that some statements use, directly or through other
   * params.
   */
  static String usedParamsText(CreatureDraft draft, Collection<? extends EObject> statements) {
    var used = new LinkedHashSet<Param>();
    var pending = new ArrayDeque<EObject>(statements);
    while (!pending.isEmpty()) {
      for (var reference : CreatureDraft.descendants(pending.pop(), Reference.class)) {
        draft.paramsNamedBy(reference).filter(used::add).forEach(pending::add);
      }
    }
    return draft.creature().getParams().stream()
        .filter(used::contains)
        .map(param -> draft.text(param) + "\n")
        .collect(Collectors.joining());
  }

  /** Adds to the revised creature those params of the clipboard that it lacks. */
  void addMissingParams(ScriptRevision revision) {
    var creature = revision.draft().creature();
    var known = creature.getParams().stream().map(Param::getName).toList();
    revision.apply(
        draft.creature().getParams().stream()
            .filter(param -> !known.contains(param.getName()))
            .map(param -> revision.splicer().addClause(creature, -1, draft.text(param)))
            .toList());
  }

  /**
   * Returns a position for each pasted statement, such that the group keeps its arrangement and has
   * its top left corner at a point. Statements without a position are stacked in a column.
   */
  static List<DiagramPoint> pastePositions(List<@Nullable Position> positions, DiagramPoint at) {
    var corner =
        positions.stream()
            .map(DiagramPoint::of)
            .filter(Objects::nonNull)
            .reduce(DiagramPoint::min)
            .orElse(DiagramPoint.ZERO);
    var places = new ArrayList<DiagramPoint>();
    for (var position : positions) {
      var old = DiagramPoint.of(position);
      places.add(
          old == null ? at.plus(0, ROW_SPACING * places.size()) : at.plus(old.minus(corner)));
    }
    return places;
  }
}
