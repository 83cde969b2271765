package org.tagmata.physics.lanes.internal.contact;

import static org.tagmata.physics.vector.StateFields.POSITION;

import org.jspecify.annotations.Nullable;
import org.tagmata.core.body.Form;
import org.tagmata.core.engine.Landscape.Obstacle;
import org.tagmata.core.geometry.SignedDistance;
import org.tagmata.core.math.Quat;
import org.tagmata.core.math.Vec3;
import org.tagmata.kernel.Formula;
import org.tagmata.kernel.FormulaTrace;
import org.tagmata.kernel.KernelCall;
import org.tagmata.kernel.LaneContext;
import org.tagmata.kernel.LaneLayout;
import org.tagmata.kernel.LaneLayout.MatrixField;
import org.tagmata.kernel.LaneLayout.ScalarField;
import org.tagmata.kernel.LaneLayout.VectorField;
import org.tagmata.kernel.LaneTable;
import org.tagmata.kernel.Num;
import org.tagmata.kernel.Vec;
import org.tagmata.physics.PlanarSilhouette;
import org.tagmata.physics.lanes.internal.dynamics.Link;
import org.tagmata.physics.lanes.internal.dynamics.WorldLanes;

/** The geometry and present pose of a creature's solid, or of an obstacle, across all lanes. */
final class CollisionShape {
  /** The layout of a whole solid. */
  static final ShapeFields SOLID = new ShapeFields(false);

  /** The layout of the outline, seen along y, by which planar solids collide with each other. */
  static final ShapeFields OUTLINE = new ShapeFields(true);

  /**
   * The fields of a shape's table. There is one set for whole solids and one for outlines, whose
   * kernels leave out all work along y.
   */
  static final class ShapeFields {
    final boolean flat;
    final LaneLayout layout;

    /**
     * The half-sizes of the shape's core: the box, segment or point that {@link #radius} rounds
     * off.
     */
    final VectorField halfSize;

    final ScalarField radius;

    /** Whether the lane has this shape. */
    final ScalarField present;

    /** The shape's centre and axes at rest, relative to the origin of its link. */
    final VectorField restOffset;

    final MatrixField restAxes;

    /** The shape's present centre, relative to the origin of its link. */
    final VectorField offset;

    /**
     * The shape's centre in the world is {@code base + centre}. Shapes of one creature have the
     * same base, which cancels exactly, so they stay precise far from the origin.
     */
    final VectorField base;

    final VectorField centre;
    final MatrixField axes;
    final Formula placeRound = new Formula("PlaceRound", trace -> place(trace, 1));
    final Formula placeBox = new Formula("PlaceBox", trace -> place(trace, 3));

    private ShapeFields(boolean flat) {
      this.flat = flat;
      layout = new LaneLayout(new LaneLayout(), flat);
      halfSize = layout.polar();
      radius = layout.number();
      present = layout.number();
      restOffset = layout.polar();
      restAxes = layout.frame();
      offset = layout.polar();
      base = layout.polar();
      centre = layout.polar();
      axes = layout.frame();
    }

    private void place(FormulaTrace trace, int columns) {
      var shape = trace.next();
      var link = trace.next();
      var root = trace.next().get(POSITION);
      var frame = link.get(Link.FRAME);
      shape.set(offset, frame.times(shape.get(restOffset)));
      shape.set(centre, link.get(Link.ORIGIN).plus(shape.get(offset)));
      shape.set(base, trace.isPlanar() ? new Vec(root.x(), Num.ZERO, root.z()) : root);
      for (int i = 0; i < columns; i++) {
        shape.set(axes.column(i), frame.times(shape.get(restAxes.column(i))));
      }
    }
  }

  final ShapeFields fields;
  final ShapeKind kind;
  final Link link;
  final LaneTable table;

  /** The creature's solid that this is the shape of, or null for an obstacle. */
  final @Nullable BodySolid solid;

  private final @Nullable KernelCall place;
  private long placedAt = -1;

  /** Makes the shape of a creature's solid. */
  CollisionShape(WorldLanes world, BodySolid solid, ShapeFields fields) {
    this.fields = fields;
    this.solid = solid;
    link = solid.link();
    table = world.lanes().table(fields.layout);
    for (int lane = 0; lane < world.width(); lane++) {
      var laneSolid = solid.inLane(lane);
      var outline = fields.flat ? PlanarSilhouette.of(laneSolid) : null;
      var form = outline == null ? laneSolid.form() : outline.form();
      var rotation =
          outline == null ? laneSolid.pose().rotation() : Quat.about(Vec3.Y, outline.angle());
      setForm(lane, form);
      table.set(fields.restOffset, lane, solid.restOffset(lane));
      table.set(fields.restAxes, lane, rotation);
    }
    kind =
        ShapeKind.of(
            fields.flat ? PlanarSilhouette.of(solid.inLane(0)).form() : solid.inLane(0).form());
    var formula = kind == ShapeKind.BOX ? fields.placeBox : fields.placeRound;
    place = world.lanes().call(formula, table, link.table(), solid.creature().body(0).table());
  }

  /** Makes a slot for an obstacle, which is empty in all lanes. */
  CollisionShape(LaneContext lanes, Link staticWorld) {
    fields = SOLID;
    kind = ShapeKind.BOX;
    link = staticWorld;
    table = lanes.table(fields.layout);
    solid = null;
    place = null;
  }

  /** Puts an obstacle into one lane of a slot, or empties that lane if the obstacle is null. */
  void setObstacle(int lane, @Nullable Obstacle obstacle) {
    table.set(fields.present, lane, obstacle != null);
    if (obstacle != null) {
      table.set(fields.halfSize, lane, obstacle.half());
      table.set(fields.base, lane, obstacle.pose().position());
      table.set(fields.axes, lane, obstacle.pose().rotation());
    }
  }

  /** Moves the shape to the pose of its link, unless that has been done in this step. */
  void place(long step) {
    if (place != null && placedAt != step) {
      placedAt = step;
      place.run();
    }
  }

  private void setForm(int lane, Form form) {
    table.set(fields.present, lane, true);
    table.set(fields.halfSize, lane, SignedDistance.coreHalfSize(form));
    table.set(fields.radius, lane, SignedDistance.roundingRadius(form));
  }
}
