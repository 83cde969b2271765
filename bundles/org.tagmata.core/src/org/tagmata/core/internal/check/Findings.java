package org.tagmata.core.internal.check;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.eclipse.emf.ecore.EObject;
import org.jspecify.annotations.Nullable;
import org.tagmata.model.Named;

/**
 * Collects the problems and the resolved names that checking a script finds. Duplicates are dropped, and the order of discovery is kept.
 */
public final class Findings {
  private static final int MOST_LISTED = 12;

  private final Set<Problem> problems = new LinkedHashSet<>();
  private final Set<Link> links = new LinkedHashSet<>();
  private boolean failed;

  public void error(Site site, String message) {
    add(new Problem(true, site, message, null));
  }

  /**
   * Reports an error, and returns an exception for the caller to throw in order to abandon the element that it is checking.
   */
  public Reported refuse(Site site, String message) {
    error(site, message);
    return new Reported();
  }

  public void warning(Site site, String message) {
    add(new Problem(false, site, message, null));
  }

  /**
   * Reports an unknown name, such as "no segment 'lge'". The message suggests the most similar known name or, if none is similar, lists the known names.
   */
  public void unknown(Site site, String what, String name, Collection<String> known) {
    add(new Problem(true, site, unknown(what, name, known), Spelling.nearest(name, known)));
  }

  /**
   * Reports an unknown word of a kind that plug-ins can add. If no known name is similar, the message also suggests installing the plug-in.
   */
  public void uninstalled(Site site, String what, String name, Collection<String> known) {
    var nearest = Spelling.nearest(name, known);
    var hint = nearest == null ? "; or install the plug-in that adds it" : "";
    add(new Problem(true, site, unknown(what, name, known) + hint, nearest));
  }

  /**
   * Returns the message for an unknown name, with a suggestion or a list of the known names.
   */
  public static String unknown(String what, String name, Collection<String> known) {
    var message = "no " + what + " '" + name + "'";
    var nearest = Spelling.nearest(name, known);
    if (nearest != null) {
      return message + "; did you mean '" + nearest + "'?";
    }
    var listed = known.stream().distinct().limit(MOST_LISTED + 1).toList();
    if (listed.size() > MOST_LISTED) {
      return message
          + "; use one of "
          + String.join(", ", listed.subList(0, MOST_LISTED))
          + ", ...";
    }
    return listed.isEmpty()
        ? message
        : message + (listed.size() == 1 ? "; use " : "; use one of ") + String.join(", ", listed);
  }

  public void add(Problem problem) {
    problems.add(problem);
    failed |= problem.error();
  }

  public void add(Link link) {
    links.add(link);
  }

  public void link(Site use, EObject declaration) {
    add(new Link.ToElement(use, declaration));
  }

  /**
   * Returns declarations by name in their order, and reports each one whose name is already taken.
   */
  public <T extends Named> Map<String, T> byName(List<T> declarations, String what) {
    var named = new LinkedHashMap<String, T>();
    for (var declaration : declarations) {
      if (named.putIfAbsent(declaration.getName(), declaration) != null) {
        taken(Site.name(declaration), what, declaration.getName());
      }
    }
    return named;
  }

  /**
   * Reports the second declaration of a name.
   */
  public void taken(Site site, String what, String name) {
    error(site, "there is already a " + what + " '" + name + "' here; rename one of them");
  }

  public boolean failed() {
    return failed;
  }

  public List<Link> links() {
    return List.copyOf(links);
  }

  /**
   * Returns the result of the check. The value is dropped if an error was reported.
   */
  public <T> Checked<T> finish(@Nullable T value) {
    return new Checked<>(failed ? null : value, List.copyOf(problems), links());
  }

  /**
   * Unwinds the check of an element whose error has been reported already.
   */
  public static final class Reported extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /**
     * Creates the exception without a stack trace, since it is always caught.
     */
    public Reported() {
      super(null, null, false, false);
    }
  }
}
