package org.tagmata.ui.internal.creature;

import java.nio.file.Path;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.eclipse.core.runtime.ILog;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.body.GrownActuator;
import org.tagmata.core.body.Part;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.core.internal.compile.Overrides;
import org.tagmata.core.internal.compile.Plan;
import org.tagmata.core.internal.compile.Planner;
import org.tagmata.core.search.Genotype;
import org.tagmata.dsl.internal.read.Diagnostic;
import org.tagmata.dsl.internal.read.ScriptFile;
import org.tagmata.dsl.internal.read.ScriptFiles;
import org.tagmata.dsl.internal.read.Scripts;
import org.tagmata.dsl.internal.syntax.Syntax;
import org.tagmata.model.Creature;
import org.tagmata.model.Named;
import org.tagmata.model.Segment;
import org.tagmata.render.internal.scene.Item;
import org.tagmata.ui.internal.replay.Showing;

/**
 * The outcome of compiling a script for the preview: either a replay request or the script's first error.
 * @param files the script and the scripts that it refers to
 */
record Reading(
    Path path, List<ScriptFile> files, @Nullable Showing showing, @Nullable String problem) {
  /**
   * Compiles a script, using the given texts in place of the contents of their files. It is too slow for the UI thread.
   */
  static Reading of(Path path, Map<Path, String> texts) {
    try {
      return load(path, texts);
    } catch (RuntimeException e) {
      ILog.of(Reading.class).error("Could not read " + path, e);
      return new Reading(path, List.of(), null, "The script could not be read: " + e);
    }
  }

  private static Reading load(Path path, Map<Path, String> texts) {
    var catalog = Catalog.installed();
    var loaded = new Scripts(catalog, ScriptFiles.DISK.withUnsaved(texts)).check(path);
    var files = List.copyOf(loaded.files().values());
    if (loaded.value() instanceof Plan plan) {
      var founder = plan.founders().get(0);
      var title = founder.structure().name() + " in " + plan.name();
      return new Reading(
          path, files, Showing.of(title, founder, plan.lastStage().conditions()), null);
    }
    if (loaded.value() instanceof Genotype genotype) {
      var usual = Planner.usualConditions(genotype, catalog, Overrides.NONE);
      var conditions = usual.value();
      return conditions == null
          ? new Reading(path, files, null, usual.problems().get(0).message())
          : new Reading(
              path, files, Showing.of(genotype.structure().name(), genotype, conditions), null);
    }
    var error = loaded.diagnostics().stream().filter(Diagnostic::error).findFirst();
    return new Reading(
        path,
        files,
        null,
        error.map(found -> describe(found, path)).orElse("The script has errors."));
  }

  Reading altered(@Nullable Alteration alteration) {
    return alteration == null || showing == null
        ? this
        : new Reading(path, files, alteration.apply(showing), problem);
  }

  /**
   * Returns whether another preview was compiled from identical texts, with the same alteration.
   */
  boolean isSameAs(Reading other) {
    return texts().equals(other.texts()) && note().equals(other.note());
  }

  /**
   * Returns the declaration of the segment or the muscle that an item of the scene was grown from.
   */
  Optional<Source> source(Anatomy anatomy, Item item) {
    for (var file : files) {
      var creature = file.script().getCreature();
      if (creature != null && creature.getName().equals(anatomy.name())) {
        return declaration(creature, anatomy, item)
            .flatMap(Syntax::span)
            .map(span -> new Source(file, span));
      }
    }
    return Optional.empty();
  }

  private static Optional<? extends EObject> declaration(
      Creature creature, Anatomy anatomy, Item item) {
    if (item.role() == Item.Role.PART) {
      return segment(creature, anatomy.parts().get(item.index()));
    }
    var actuator =
        anatomy.actuators().stream()
            .filter(
                each -> each.kind() == GrownActuator.Kind.MUSCLE && each.index() == item.index())
            .findFirst()
            .orElseThrow();
    var child = anatomy.parts().get(actuator.part());
    // A muscle's name is the path of the part that its joint carries, followed by the name that the
    // script gives it.
    var path = actuator.name().replace("`", "");
    return segment(creature, anatomy.parts().get(child.parent())).stream()
        .flatMap(parent -> parent.getJoints().stream())
        .flatMap(
            joint ->
                joint.getMuscles().stream().filter(muscle -> path.endsWith("." + muscle.getName())))
        .max(
            Comparator.comparingInt(
                muscle -> path.lastIndexOf(((Named) muscle.eContainer()).getName())));
  }

  private static Optional<Segment> segment(Creature creature, Part part) {
    return creature.getSegments().stream()
        .filter(each -> each.getName().equals(part.segment()))
        .findFirst();
  }

  private String note() {
    return showing == null ? "" : showing.note();
  }

  private List<String> texts() {
    return files.stream().map(ScriptFile::text).toList();
  }

  private static String describe(Diagnostic error, Path script) {
    var place = error.file().equals(script) ? "" : " of " + error.file().getFileName();
    return "Line " + error.line() + place + ": " + error.message();
  }
}
