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

/** Collects the problems and links of one check, each once. */
public final class Findings {
  private static final int MOST_LISTED = 12;

  private final Set<Problem> problems = new LinkedHashSet<>();
  private final Set<Link> links = new LinkedHashSet<>();
  private boolean failed;

  public void error(Site site, String message) {
    add(new Problem(true, site, message, null));
  }

  /** Reports an error, and gives what to throw to abandon the element. */
  public Reported refuse(Site site, String message) {
    error(site, message);
    return new Reported();
  }

  public void warning(Site site, String message) {
    add(new Problem(false, site, message, null));
  }

  /** Reports "no segment 'lge'", with the likeliest of the known names or else a list of them. */
  public void unknown(Site site, String what, String name, Collection<String> known) {
    add(new Problem(true, site, unknown(what, name, known), Spelling.nearest(name, known)));
  }

  /** The same for a word that a plug-in may add. */
  public void uninstalled(Site site, String what, String name, Collection<String> known) {
    var nearest = Spelling.nearest(name, known);
    var hint = nearest == null ? "; or install the plug-in that adds it" : "";
    add(new Problem(true, site, unknown(what, name, known) + hint, nearest));
  }

  /** The message of {@link #unknown(Site, String, String, Collection)}. */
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

  /** Indexes declarations by name, and reports those whose name is taken. */
  public <T extends Named> Map<String, T> byName(List<T> declarations, String what) {
    var named = new LinkedHashMap<String, T>();
    for (var declaration : declarations) {
      if (named.putIfAbsent(declaration.getName(), declaration) != null) {
        taken(Site.name(declaration), what, declaration.getName());
      }
    }
    return named;
  }

  /** Reports a second declaration of a name. */
  public void taken(Site site, String what, String name) {
    error(site, "there is already a " + what + " '" + name + "' here; rename one of them");
  }

  public boolean failed() {
    return failed;
  }

  public List<Link> links() {
    return List.copyOf(links);
  }

  /** The outcome, without the value if there were errors. */
  public <T> Checked<T> finish(@Nullable T value) {
    return new Checked<>(failed ? null : value, List.copyOf(problems), links());
  }

  /** Abandons the element at hand, whose error has been reported. */
  public static final class Reported extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** Has no stack trace, since it is always caught. */
    public Reported() {
      super(null, null, false, false);
    }
  }
}
