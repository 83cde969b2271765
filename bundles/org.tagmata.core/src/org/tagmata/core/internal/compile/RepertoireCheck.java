package org.tagmata.core.internal.compile;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Consumer;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.catalog.Word;
import org.tagmata.core.catalog.WordKind;
import org.tagmata.core.engine.Engine;
import org.tagmata.core.internal.brain.Paths;
import org.tagmata.core.internal.brain.Signal;
import org.tagmata.core.internal.check.Site;
import org.tagmata.core.internal.grow.Routing;
import org.tagmata.core.internal.trial.Scrutiny;
import org.tagmata.core.internal.value.Binder;
import org.tagmata.core.internal.value.Bound;
import org.tagmata.core.internal.value.Matching;
import org.tagmata.core.search.Aspect;
import org.tagmata.core.search.Repertoire;
import org.tagmata.model.Argument;
import org.tagmata.model.EvolveClause;
import org.tagmata.model.Experiment;
import org.tagmata.model.Expression;
import org.tagmata.model.Reference;
import org.tagmata.model.Sequence;
import org.tagmata.model.Step;

/**
 * Checks the arguments that say what variation may add to a creature, and compiles them into a {@link Repertoire}. The catalog declares them in the block {@code variation}, and every search accepts them beside its own.
 */
record RepertoireCheck(Binder binder) {
  private static final Set<String> OF_BRAINS = Set.of("neurons", "signals", "maxNeurons");

  /**
   * Returns whether an argument in a search's call belongs to the block {@code variation}, and not to the search.
   */
  boolean takes(Word search, Argument argument) {
    var name = argument.getName();
    return name != null && search.parameter(name).isEmpty() && block().parameter(name).isPresent();
  }

  Repertoire of(List<Argument> arguments, Set<Aspect> aspects) {
    for (var argument : arguments) {
      var needed = OF_BRAINS.contains(argument.getName()) ? Aspect.WIRING : Aspect.BODY;
      if (!aspects.contains(needed) && !argument.getName().equals("inherit")) {
        binder
            .findings()
            .warning(
                Site.name(argument),
                "'%s' has no effect; add '%s' to what evolves, or remove it"
                    .formatted(argument.getName(), needed.label()));
      }
    }
    var given = Matching.of(block(), arguments, binder.findings());
    var lists = new LinkedHashMap<String, List<String>>();
    names(given, "shapes", lists, steps -> word(steps, WordKind.SHAPE));
    names(given, "joints", lists, steps -> word(steps, WordKind.JOINT));
    names(given, "actuators", lists, steps -> word(steps, WordKind.ACTUATOR, WordKind.MUSCLE));
    names(given, "neurons", lists, this::neuron);
    names(given, "signals", lists, this::signal);
    var settings = binder.replace(Bound.of(block()), given).fixed();
    for (var list : lists.entrySet()) {
      settings = settings.with(list.getKey(), list.getValue());
    }
    return new Repertoire(binder.catalog(), settings);
  }

  /**
   * Returns whether any search of an experiment lists soft muscles among what it may add.
   */
  boolean hasSoftMuscles(Experiment experiment) {
    var clauses = new ArrayList<>(experiment.getClauses());
    experiment.getStages().forEach(stage -> clauses.addAll(stage.getClauses()));
    return Clauses.of(clauses, EvolveClause.class).stream()
        .flatMap(evolve -> evolve.getSearch().getArguments().stream())
        .filter(argument -> "actuators".equals(argument.getName()))
        .flatMap(argument -> elements(argument.getValue()).stream())
        .anyMatch(
            each ->
                each instanceof Reference name && Paths.text(name.getPath()).equals(Routing.SOFT));
  }

  /**
   * Reports an error if evolution could add soft muscles that the engine cannot simulate.
   */
  void checkFit(List<Argument> arguments, Repertoire repertoire, Arguments engine) {
    for (var argument : arguments) {
      if ("actuators".equals(argument.getName()) && repertoire.actuators().contains(Routing.SOFT)) {
        var made = binder.tryOut(engine, Engine.class, Site.name(argument));
        if (made != null && !made.softMuscles()) {
          binder
              .findings()
              .error(
                  Site.name(argument),
                  engine.word().name()
                      + " cannot simulate what would evolve: "
                      + Scrutiny.NO_SOFT_MUSCLES);
        }
      }
    }
  }

  private Word block() {
    return binder.catalog().get(WordKind.BLOCK, "variation");
  }

  /**
   * Removes one parameter's list of words from the given arguments, checks each word, and adds the names to the lists.
   */
  private void names(
      Map<String, Expression> given,
      String parameter,
      Map<String, List<String>> lists,
      Consumer<List<Step>> check) {
    var written = given.remove(parameter);
    if (written == null) {
      return;
    }
    var names = new ArrayList<String>();
    var elements = elements(written);
    for (var element : elements) {
      if (element instanceof Reference reference
          && reference.getPath().getSteps().stream().allMatch(step -> step.getIndex() == null)) {
        check.accept(reference.getPath().getSteps());
        names.add(Paths.text(reference.getPath()));
      } else {
        binder
            .findings()
            .error(Site.of(element), parameter + " needs words of the catalog, as in [a, b]");
      }
    }
    if (elements.isEmpty() && (parameter.equals("shapes") || parameter.equals("joints"))) {
      binder
          .findings()
          .error(
              Site.of(binder.follow(written)), "a body needs " + parameter + "; list at least one");
    }
    lists.put(parameter, List.copyOf(names));
  }

  private List<Expression> elements(Expression written) {
    var list = binder.follow(written);
    return list instanceof Sequence sequence ? sequence.getElements() : List.of(list);
  }

  private void neuron(List<Step> steps) {
    word(steps, WordKind.NEURON);
    if (steps.get(0).getName().equals("network")) {
      binder
          .findings()
          .error(Site.of(steps.get(0)), "evolution adds one neuron at a time; remove 'network'");
    }
  }

  private void signal(List<Step> steps) {
    word(steps.subList(0, 1), WordKind.SIGNAL);
    var signal = Signal.named(steps.get(0).getName());
    if (signal == null || steps.size() == 1) {
      return;
    }
    var component = steps.get(1);
    if (signal.components().contains(component.getName())) {
      ends(steps, 2);
    } else if (signal.components().isEmpty()) {
      ends(steps, 1);
    } else {
      binder
          .findings()
          .unknown(Site.name(component), "component", component.getName(), signal.components());
    }
  }

  private void word(List<Step> steps, WordKind... kinds) {
    var step = steps.get(0);
    var known = new ArrayList<String>();
    for (var kind : kinds) {
      if (binder.catalog().find(kind, step.getName()).isPresent()) {
        binder.word(kind, step.getName(), Site.name(step));
        ends(steps, 1);
        return;
      }
      binder.catalog().words(kind).forEach(word -> known.add(word.name()));
    }
    binder.findings().unknown(Site.name(step), kinds[0].label(), step.getName(), known);
  }

  private void ends(List<Step> steps, int count) {
    if (steps.size() > count) {
      binder
          .findings()
          .error(
              Site.of(steps.get(count)),
              "nothing can follow '" + steps.get(count - 1).getName() + "'");
    }
  }
}
