package org.tagmata.diagram.internal.edit;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.catalog.WordKind;
import org.tagmata.diagram.internal.graph.Draft;
import org.tagmata.diagram.internal.graph.Reach;
import org.tagmata.diagram.internal.graph.Xy;
import org.tagmata.dsl.internal.syntax.Names;
import org.tagmata.model.Named;
import org.tagmata.model.Neuron;
import org.tagmata.model.Param;
import org.tagmata.model.Position;
import org.tagmata.model.Reference;

/**
 * A piece of script from the clipboard, parsed as a creature. It holds params, followed by segments or a brain.
 */
record Clipping(Draft draft) {
  private static final double ROW = 70;

  /**
   * Parses the clipboard's text, which may be the contents of a creature, statements of a brain, or a whole script.
   */
  static Clipping read(String text, Draft beside) {
    return Stream.of("creature C {\n%s\n}", "creature C { brain {\n%s\n} }", "%s")
        .map(form -> beside.with(form.formatted(text)))
        .filter(each -> each.obstacle().isEmpty())
        .findFirst()
        .map(Clipping::new)
        .orElseThrow(() -> new Refusal("The clipboard holds no part of a creature."));
  }

  /**
   * Returns the declarations of the params that some statements use, directly or through other params.
   */
  static String params(Draft draft, Collection<? extends EObject> statements) {
    var used = new LinkedHashSet<Param>();
    var unread = new ArrayDeque<EObject>(statements);
    while (!unread.isEmpty()) {
      for (var reference : Draft.within(unread.pop(), Reference.class)) {
        draft.creature().getParams().stream()
            .filter(
                param ->
                    Names.write(param.getName()).equals(Reach.text(reference.getPath()))
                        && used.add(param))
            .forEach(unread::add);
      }
    }
    return draft.creature().getParams().stream()
        .filter(used::contains)
        .map(param -> draft.text(param) + "\n")
        .collect(Collectors.joining());
  }

  /**
   * Adds to the revised creature those params of the clipboard that it lacks.
   */
  void addParams(Revision revision) {
    var creature = revision.draft().creature();
    var known = creature.getParams().stream().map(Param::getName).toList();
    revision.apply(
        draft.creature().getParams().stream()
            .filter(param -> !known.contains(param.getName()))
            .map(param -> revision.splices().addClause(creature, -1, draft.text(param)))
            .toList());
  }

  /**
   * Returns a position for each pasted statement, such that the group keeps its arrangement and has its top left corner at a point. Statements without a position are stacked in a column.
   */
  static List<Xy> places(List<@Nullable Position> positions, Xy at) {
    var corner =
        positions.stream().map(Xy::of).filter(Objects::nonNull).reduce(Xy::least).orElse(Xy.ZERO);
    var places = new ArrayList<Xy>();
    for (var position : positions) {
      var old = Xy.of(position);
      places.add(old == null ? at.plus(0, ROW * places.size()) : at.plus(old.minus(corner)));
    }
    return places;
  }

  /**
   * Returns the preferred name, with a number appended if it is taken, and adds the result to the taken names.
   */
  static String fresh(String wish, Set<String> taken) {
    String stem = wish.replaceFirst("(?<=.)[0-9]+$", "");
    String name = wish;
    for (int count = 2; !taken.add(name); count++) {
      name = stem + count;
    }
    return name;
  }

  /**
   * Returns every name that a script declares, and the names that have a fixed meaning in a path.
   */
  static Set<String> taken(Draft draft) {
    var names = new HashSet<>(List.of("self", "parent", "root", "left", "right"));
    draft.all(Named.class).forEach(named -> names.add(named.getName()));
    draft.all(Neuron.class).stream()
        .map(line -> line.getTarget().getSteps())
        .filter(steps -> steps.size() == 1)
        .forEach(steps -> names.add(steps.get(0).getName()));
    draft.catalog().words(WordKind.SIGNAL).forEach(word -> names.add(word.name()));
    return names;
  }
}
