package org.tagmata.physics.lanes.internal.soft;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.tagmata.core.body.GrownMuscle;
import org.tagmata.core.internal.kernel.Table;
import org.tagmata.core.internal.physics.MuscleMesh;
import org.tagmata.core.internal.physics.SoftConstants;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Vec3;
import org.tagmata.physics.lanes.internal.dynamics.WorldLanes;

/** The tables of one soft muscle's mesh, filled in for every lane. */
final class Mesh {
  /**
   * The table with the {@link MeshFields} and the fields of the {@link Tendon}.
   */
  final Table table;

  final List<Table> particles;
  final List<Station> stations;

  private final List<MuscleMesh> models;

  /**
   * Creates the tables from the muscle of each lane, and lays the mesh along its course on the body that it starts from.
   */
  Mesh(WorldLanes world, List<GrownMuscle> muscles, Bone origin) {
    var lanes = world.lanes();
    models = muscles.stream().map(MuscleMesh::new).toList();
    var tissue = model(0).tissue();
    table = lanes.table(Tendon.LAYOUT);
    particles =
        Stream.generate(() -> lanes.table(Particle.LAYOUT)).limit(tissue.particles()).toList();
    stations =
        IntStream.rangeClosed(0, tissue.slices())
            .mapToObj(
                i -> particles.subList(tissue.centre(i), tissue.corner(i, tissue.sides() - 1) + 1))
            .map(own -> new Station(lanes.table(Station.LAYOUT), own))
            .toList();
    for (int lane = 0; lane < world.width(); lane++) {
      describe(lane);
      describeStations(lane, muscles.get(lane));
      place(lane, origin.pose(lane));
      table.set(MeshFields.GRAVITY, lane, world.world(lane).landscape().gravity());
    }
  }

  MuscleMesh model(int lane) {
    return models.get(lane);
  }

  int slices() {
    return stations.size() - 1;
  }

  Station firstTip() {
    return stations.get(0);
  }

  Station lastTip() {
    return stations.get(slices());
  }

  List<Station> rings() {
    return stations.subList(1, slices());
  }

  private void describe(int lane) {
    var model = model(lane);
    table.set(MeshFields.PARTICLE_MASS, lane, model.particleMass());
    table.set(MeshFields.RING_MASS, lane, model.ringMass());
    table.set(MeshFields.SAFE_SUBSTEP, lane, model.safeSubstep());
    table.set(MeshFields.STABLE_SHARE, lane, model.stableShare());
    table.set(MeshFields.LEAST_SUBSTEPS, lane, model.tissue().substeps());
    table.set(MeshFields.SIXFOLD_VOLUME, lane, model.sixfoldVolume());
    table.set(MeshFields.BELLY_RADIUS, lane, model.coreRadius(slices() / 2));
    table.set(MeshFields.SWING_RATE, lane, model.swingRate(1));
    table.set(MeshFields.TONE, lane, SoftConstants.RELAXED);
  }

  private void describeStations(int lane, GrownMuscle muscle) {
    var model = model(lane);
    firstTip().table().set(Station.ATTACHMENT, lane, muscle.from());
    lastTip().table().set(Station.ATTACHMENT, lane, muscle.to());
    for (int i = 0; i < slices(); i++) {
      var station = stations.get(i).table();
      station.set(SliceVolumes.REST_VOLUME, lane, model.sixfoldVolume(i));
      if (i > 0) {
        station.set(Station.INVERSE_PARTICLE_MASS, lane, 1 / model.particleMass());
        station.set(Station.INVERSE_MASS, lane, 1 / model.ringMass());
        station.set(Station.INSERTION_SHARE, lane, model.insertionShare(i));
        station.set(Station.CORE_RADIUS, lane, model.coreRadius(i));
      }
    }
  }

  private void place(int lane, Pose body) {
    var fitted = model(lane).tissue().fitted();
    for (int i = 0; i < particles.size(); i++) {
      particles.get(i).set(Particle.POSITION, lane, body.apply(Vec3.of(fitted, 3 * i)));
    }
  }
}
