package org.tagmata.physics.ode4j.internal;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;

/**
 * Solves the same equations as {@link OdeStepSolver}, but in joint coordinates, with a mass matrix from the composite rigid body algorithm (Featherstone, 2008). A creature is a tree, so the motions that its joints forbid need no unknowns. Each remaining row is warm-started from the bound that it reached last.
 */
final class TreeSolver implements Solver {
  /**
   * The links of all creatures, with each parent before its children.
   */
  private final List<Branch> branches = new ArrayList<>();

  private final Map<Link, Branch> byLink = new IdentityHashMap<>();
  private final double step;
  private final Balance balance;
  private int size;

  TreeSolver(List<Link> links, double step) {
    this.step = step;
    links.forEach(this::branch);
    balance = new Balance(size);
  }

  private Branch branch(Link link) {
    var branch = byLink.get(link);
    if (branch == null) {
      var joint = link.joint;
      var parent = joint == null ? null : joint.second;
      branch = new Branch(link, parent == null ? null : branch(parent), size);
      size += branch.freedoms;
      byLink.put(link, branch);
      branches.add(branch);
    }
    return branch;
  }

  @Override
  public void begin() {
    for (var branch : branches) {
      branch.prepare(step);
    }
    for (int i = branches.size() - 1; i >= 0; i--) {
      branches.get(i).weigh(balance);
    }
  }

  @Override
  public void solve() {
    balance.clearRows();
    for (var branch : branches) {
      for (var rows : branch.link.rows) {
        if (rows.count() > rows.forbidden()) {
          add(branch, rows);
        }
      }
    }
    balance.solve();
    int next = 0;
    for (var branch : branches) {
      branch.move(balance.speeds);
      for (var rows : branch.link.rows) {
        for (int row = rows.forbidden(); row < rows.count(); row++) {
          rows.solved(row, balance.impulse(next) / step, balance.side(next));
          next++;
        }
      }
    }
  }

  @Override
  public void finish() {
    for (var branch : branches) {
      branch.link.advance(step);
    }
  }

  private void add(Branch first, Rows rows) {
    var second = rows.second == null ? null : branch(rows.second);
    // A coordinate that moves both bodies alike does no work against a row between them.
    int shared = second == null ? 0 : first.sharedWith(second);
    var values = rows.values;
    for (int row = rows.forbidden(); row < rows.count(); row++) {
      int at = row * Rows.WIDTH;
      double aim = values[at + Rows.SPEED] - first.project(values, at, shared, balance);
      if (second != null) {
        aim -= second.project(values, at + Rows.SECOND, shared, balance);
      }
      balance.endRow(
          aim,
          step / values[at + Rows.SOFTNESS],
          step * values[at + Rows.LOW],
          step * values[at + Rows.HIGH],
          rows.side(row));
    }
  }
}
