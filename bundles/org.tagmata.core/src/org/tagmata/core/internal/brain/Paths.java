package org.tagmata.core.internal.brain;

import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.core.internal.check.Link;
import org.tagmata.core.internal.check.Site;
import org.tagmata.core.internal.grow.BodyTree;
import org.tagmata.core.internal.grow.Node;
import org.tagmata.core.internal.grow.Node.Side;
import org.tagmata.model.Path;
import org.tagmata.model.Step;

/**
 * Resolves the paths in a brain, such as {@code spine[2].angle}, against an unfolded body. Growing, checking, completion and renaming all use this class, so they agree on what a path names.
 */
public final class Paths {
  private final BodyTree tree;
  private final Members members;

  /**
   * The outcome of resolving a path from one part.
   * @param endpoints what the path names; empty if it fails or leads above the root
   * @param links the references from its steps to declarations, for the editor
   * @param failedAt the index of the first step that names nothing, or -1
   * @param candidates the names that would have been valid at that step
   */
  public record Resolution(
      List<Endpoint> endpoints, List<Link> links, int failedAt, Set<String> known) {
    static Resolution failure(int step, Set<String> known) {
      return new Resolution(List.of(), List.of(), step, known);
    }

    public boolean failed() {
      return failedAt >= 0;
    }

    /**
     * Returns whichever resolution got further. If both failed at the same step, the result has the candidates of both.
     */
    Resolution or(Resolution other) {
      if (!failed() || (other.failed() && failedAt > other.failedAt)) {
        return this;
      }
      if (failedAt != other.failedAt) {
        return other;
      }
      var both = new LinkedHashSet<>(known);
      both.addAll(other.known);
      return failure(failedAt, both);
    }

    Resolution after(List<Link> earlier) {
      var all = new ArrayList<>(earlier);
      all.addAll(links);
      return new Resolution(endpoints, all, failedAt, known);
    }
  }

  /**
   * Creates a resolver for the paths in one unfolded body.
   */
  public Paths(BodyTree tree, Catalog catalog) {
    this.tree = tree;
    this.members = new Members(tree, catalog);
  }

  /**
   * Returns a path as a script writes it, without quotes.
   */
  public static String text(Path path) {
    return path.getSteps().stream()
        .map(step -> step.getName() + (step.getIndex() == null ? "" : "[" + step.getIndex() + "]"))
        .collect(Collectors.joining("."));
  }

  /**
   * Resolves a path. Neurons of the home's brain come first, then those of the central brain, and then the body.
   * @param home the part whose brain contains the path, or null for the central brain
   */
  public Resolution resolve(List<Step> steps, @Nullable Node home) {
    var start = List.of(home == null ? tree.nodes().get(0) : home);
    var own = home == null ? Resolution.failure(0, Set.of()) : members.neuron(steps, 0, home);
    var neuron = own.failed() ? own.or(members.neuron(steps, 0, null)) : own;
    return neuron.failed() ? neuron.or(from(start, steps, 0, home == null)) : neuron;
  }

  Members members() {
    return members;
  }

  private Resolution from(List<Node> nodes, List<Step> steps, int at, boolean central) {
    if (nodes.isEmpty()) {
      return new Resolution(List.of(), List.of(), -1, Set.of());
    }
    var way = Resolution.failure(at, Set.of());
    var links = new ArrayList<Link>();
    var next = at == steps.size() - 1 ? null : navigate(nodes, steps.get(at), at, central, links);
    if (next != null) {
      way = from(next, steps, at + 1, false).after(links);
    }
    if (!way.failed()) {
      return way;
    }
    var member = members.find(nodes, steps, at);
    return member.failed()
        ? Resolution.failure(at, ways(nodes, at, central)).or(member).or(way)
        : member;
  }

  /**
   * Returns the parts that a step leads to from the given ones, or null if the step names no joint, segment or side there.
   */
  private @Nullable List<Node> navigate(
      List<Node> nodes, Step step, int at, boolean central, List<Link> links) {
    var name = step.getName();
    var side = name.equals("left") ? Side.LEFT : name.equals("right") ? Side.RIGHT : null;
    if (at > 0 && step.getIndex() == null && nodes.stream().anyMatch(node -> node.side() == side)) {
      return nodes.stream().filter(node -> node.side() == side).toList();
    }
    var byJoint = central ? pick(tree.copiesOfJoint(name), step) : children(nodes, step);
    if (!byJoint.isEmpty()) {
      byJoint.stream()
          .map(Node::joint)
          .filter(Objects::nonNull)
          .forEach(joint -> links.add(new Link.ToElement(Site.name(step), joint.model())));
      return byJoint;
    }
    var bySegment = central ? pick(tree.copiesOfSegment(name), step) : List.<Node>of();
    if (!bySegment.isEmpty() && tree.copiesOfJoint(name).isEmpty()) {
      links.add(new Link.ToElement(Site.name(step), bySegment.get(0).segment().model()));
      return bySegment;
    }
    if (step.getIndex() != null) {
      return null;
    }
    return switch (name) {
      case "self" -> at == 0 ? nodes : null;
      case "root" -> at == 0 ? List.of(tree.nodes().get(0)) : null;
      case "parent" -> parents(nodes);
      default -> null;
    };
  }

  private static List<Node> pick(List<List<Node>> copies, Step step) {
    var index = step.getIndex();
    if (index == null) {
      return copies.stream().flatMap(List::stream).toList();
    }
    return index >= 1 && index <= copies.size() ? copies.get(index - 1) : List.of();
  }

  private static List<Node> children(List<Node> nodes, Step step) {
    var found = new ArrayList<Node>();
    for (var node : nodes) {
      for (var child : node.children()) {
        var edge = child.edge();
        if (edge != null
            && edge.joint().name().equals(step.getName())
            && (step.getIndex() == null || step.getIndex() == edge.copy() + 1)) {
          found.add(child);
        }
      }
    }
    return found;
  }

  private static List<Node> parents(List<Node> nodes) {
    var parents = new LinkedHashSet<Node>();
    for (var node : nodes) {
      var edge = node.edge();
      if (edge != null) {
        parents.add(edge.parent());
      }
    }
    return List.copyOf(parents);
  }

  /**
   * Returns the names that a step could use to go on from the given parts.
   */
  private Set<String> ways(List<Node> nodes, int at, boolean central) {
    var names = new LinkedHashSet<String>();
    if (at > 0 && nodes.stream().map(Node::side).distinct().count() > 1) {
      names.addAll(List.of("left", "right"));
    }
    var below =
        central ? tree.nodes().stream() : nodes.stream().flatMap(n -> n.children().stream());
    below.forEach(
        node -> {
          var joint = node.joint();
          if (joint != null) {
            names.add(joint.name());
          }
          if (central) {
            names.add(node.segment().name());
          }
        });
    if (at == 0 && !central) {
      names.addAll(List.of("self", "parent", "root"));
    }
    return names;
  }
}
