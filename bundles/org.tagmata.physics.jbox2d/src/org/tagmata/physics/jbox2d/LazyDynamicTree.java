package org.tagmata.physics.jbox2d;

import org.jbox2d.callbacks.DebugDraw;
import org.jbox2d.callbacks.TreeCallback;
import org.jbox2d.callbacks.TreeRayCastCallback;
import org.jbox2d.collision.AABB;
import org.jbox2d.collision.RayCastInput;
import org.jbox2d.collision.broadphase.BroadPhaseStrategy;
import org.jbox2d.collision.broadphase.DynamicTree;
import org.jbox2d.common.Vec2;

/**
 * A broad phase that reinserts a shape only when it leaves its fattened bounding box. It works
 * around a fault in jbox2d's {@link DynamicTree}, whose containment test is inverted, so that it
 * reinserts every shape in every step.
 */
public final class LazyDynamicTree implements BroadPhaseStrategy {
  private final DynamicTree tree = new DynamicTree();

  @Override
  public boolean moveProxy(int proxy, AABB box, Vec2 displacement) {
    var fat = tree.getFatAABB(proxy);
    if (fat.lowerBound.x <= box.lowerBound.x
        && fat.lowerBound.y <= box.lowerBound.y
        && box.upperBound.x <= fat.upperBound.x
        && box.upperBound.y <= fat.upperBound.y) {
      return false;
    }
    // The inverted test would skip a box that has grown on all sides. Moving one bound makes that
    // test fail.
    fat.lowerBound.x = box.lowerBound.x;
    return tree.moveProxy(proxy, box, displacement);
  }

  @Override
  public int createProxy(AABB box, Object data) {
    return tree.createProxy(box, data);
  }

  @Override
  public void destroyProxy(int proxy) {
    tree.destroyProxy(proxy);
  }

  @Override
  public Object getUserData(int proxy) {
    return tree.getUserData(proxy);
  }

  @Override
  public AABB getFatAABB(int proxy) {
    return tree.getFatAABB(proxy);
  }

  @Override
  public void query(TreeCallback callback, AABB box) {
    tree.query(callback, box);
  }

  @Override
  public void raycast(TreeRayCastCallback callback, RayCastInput input) {
    tree.raycast(callback, input);
  }

  @Override
  public int computeHeight() {
    return tree.computeHeight();
  }

  @Override
  public int getHeight() {
    return tree.getHeight();
  }

  @Override
  public int getMaxBalance() {
    return tree.getMaxBalance();
  }

  @Override
  public float getAreaRatio() {
    return tree.getAreaRatio();
  }

  @Override
  public int getInsertionCount() {
    return tree.getInsertionCount();
  }

  @Override
  public void drawTree(DebugDraw draw) {
    tree.drawTree(draw);
  }
}
