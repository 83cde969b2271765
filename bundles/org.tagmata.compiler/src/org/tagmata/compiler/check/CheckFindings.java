package org.tagmata.compiler.check;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.failure.ModelLocation;
import org.tagmata.model.Named;

/**
 * Collects the problems and the resolved names that checking a script finds. Duplicates are
 * dropped, and the order of discovery is kept.
 */
public final class CheckFindings {
  private final Set<ScriptProblem> problems = new LinkedHashSet<>();
  private final Set<NameLink> links = new LinkedHashSet<>();
  private boolean hasErrors;

  /** Reports an error, which keeps the script from compiling. */
  public void error(ModelLocation location, String message) {
    add(new ScriptProblem(true, location, message, null));
  }

  /**
   * Reports an error, and returns an exception for the caller to throw in order to abandon the
   * element that it is checking.
   */
  public AlreadyReported abort(ModelLocation location, String message) {
    error(location, message);
    return new AlreadyReported();
  }

  /** Reports a warning, which does not keep the script from compiling. */
  public void warning(ModelLocation location, String message) {
    add(new ScriptProblem(false, location, message, null));
  }

  /**
   * Reports an unknown name, such as "no segment 'lge'". The message suggests the most similar
   * known name or, if none is similar, lists the known names.
   */
  public void unknown(ModelLocation location, String noun, String name, Collection<String> known) {
    add(
        new ScriptProblem(
            true,
            location,
            SpellingSuggester.describeUnknown(noun, name, known),
            SpellingSuggester.nearest(name, known)));
  }

  /**
   * Reports an unknown word of a kind that plug-ins can add. If no known name is similar, the
   * message also suggests installing the plug-in.
   */
  public void unknownOrUninstalled(
      ModelLocation location, String noun, String name, Collection<String> known) {
    var nearest = SpellingSuggester.nearest(name, known);
    var hint = nearest == null ? "; or install the plug-in that adds it" : "";
    add(
        new ScriptProblem(
            true, location, SpellingSuggester.describeUnknown(noun, name, known) + hint, nearest));
  }

  /** Reports an error or a warning that has been made already. */
  public void add(ScriptProblem problem) {
    problems.add(problem);
    hasErrors |= problem.error();
  }

  /** Records what a name refers to. */
  public void add(NameLink link) {
    links.add(link);
  }

  /** Records that a name refers to a declaration in a script. */
  public void link(ModelLocation use, EObject declaration) {
    add(new NameLink.ToElement(use, declaration));
  }

  /**
   * Returns declarations by name in their order, and reports each one whose name is already taken.
   */
  public <T extends Named> Map<String, T> indexByName(List<T> declarations, String noun) {
    var named = new LinkedHashMap<String, T>();
    for (var declaration : declarations) {
      if (named.putIfAbsent(declaration.getName(), declaration) != null) {
        duplicateName(ModelLocation.nameOf(declaration), noun, declaration.getName());
      }
    }
    return named;
  }

  /** Reports the second declaration of a name. */
  public void duplicateName(ModelLocation location, String noun, String name) {
    error(location, "there is already a " + noun + " '" + name + "' here; rename one of them");
  }

  /** Returns whether any error has been reported. */
  public boolean hasErrors() {
    return hasErrors;
  }

  /** Returns the links that have been recorded so far. */
  public List<NameLink> links() {
    return List.copyOf(links);
  }

  /** Returns the result of the check. The value is dropped if an error was reported. */
  public <T> CheckResult<T> finish(@Nullable T value) {
    return new CheckResult<>(hasErrors ? null : value, List.copyOf(problems), links());
  }

  /** Unwinds the check of an element whose error has been reported already. */
  public static final class AlreadyReported extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** Creates the exception without a stack trace, since it is always caught. */
    public AlreadyReported() {
      super(null, null, false, false);
    }
  }
}
