import com.google.gson.Gson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.core.internal.compile.Overrides;
import org.tagmata.core.internal.compile.Planner;
import org.tagmata.core.internal.trial.Replay;
import org.tagmata.core.math.Vec3;
import org.tagmata.dsl.internal.read.Scripts;
import org.tagmata.render.internal.media.Stills;
import org.tagmata.render.internal.raster.Rasteriser;
import org.tagmata.render.internal.scene.Camera;
import org.tagmata.render.internal.scene.Clips;
import org.tagmata.render.internal.scene.Ground;
import org.tagmata.render.internal.scene.Item;
import org.tagmata.render.internal.scene.Scene;
import org.tagmata.render.internal.scene.Theme;

/**
 * Draws three moments of each creature's trial as {@code tagmata export} does, and writes their
 * cameras in glTF's axes. The arguments are pairs of a name and a script.
 */
public final class Reference {
  private static final int WIDTH = 480;
  private static final int HEIGHT = 360;

  private Reference() {}

  public static void main(String[] arguments) throws IOException {
    for (int i = 0; i < arguments.length; i += 2) {
      shoot(arguments[i], Path.of(arguments[i + 1]));
    }
    System.exit(0);
  }

  private static void shoot(String name, Path script) throws IOException {
    var genotype = Scripts.onDisk().creature(script).orThrow();
    var conditions =
        Planner.usualConditions(genotype, Catalog.installed(), Overrides.NONE).orThrow();
    var clip = Clips.of(Replay.record(genotype, conditions, 200, () -> false), conditions);
    var view = clip.fit(Camera.suiting(clip.anatomy()), (double) WIDTH / HEIGHT);
    var shots = new ArrayList<Map<String, Object>>();
    for (double seconds : List.of(0.9, 2.5, 4.1)) {
      double time = clip.scoredTimes().low() + seconds;
      var camera = view.at(clip.focusAt(time)).above(clip.ground());
      var scene = clip.sceneAt(time);
      var stem = name + "-" + shots.size();
      draw(scene, camera, stem + ".png");
      // Black on a pale sky, with no ground to hide or shade.
      var black = scene.items().stream().filter(Item::alive).map(item -> item.coloured(0)).toList();
      draw(
          new Scene(black, new Ground(false, -1e6, 1), scene.centre(), scene.radius()),
          camera,
          stem + "-mask.png");
      shots.add(
          Map.of(
              "stem", stem,
              "time", seconds,
              "eye", yUp(camera.eye()),
              "target", yUp(camera.target()),
              "fov", Math.toDegrees(2 * Math.atan(camera.spread()))));
    }
    Files.writeString(Path.of(name + ".json"), new Gson().toJson(shots));
  }

  private static void draw(Scene scene, Camera camera, String file) throws IOException {
    try (var out = Files.newOutputStream(Path.of(file))) {
      Stills.png(Rasteriser.fine().draw(scene, camera, Theme.LIGHT, WIDTH, HEIGHT), out);
    }
  }

  private static List<Double> yUp(Vec3 point) {
    return List.of(point.y(), point.z(), point.x());
  }
}
