import com.google.gson.Gson;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.core.math.Vec3;
import org.tagmata.dsl.load.ScriptLoader;
import org.tagmata.experiment.ExperimentCompiler;
import org.tagmata.experiment.ExperimentOverrides;
import org.tagmata.render.media.StillImages;
import org.tagmata.render.raster.SoftwareRasteriser;
import org.tagmata.render.scene.GroundGrid;
import org.tagmata.render.scene.OrbitCamera;
import org.tagmata.render.scene.RenderScene;
import org.tagmata.render.scene.SceneItem;
import org.tagmata.render.scene.SceneTheme;
import org.tagmata.render.scene.TrialClips;
import org.tagmata.trial.TrialReplay;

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
      drawMoments(arguments[i], Path.of(arguments[i + 1]));
    }
    System.exit(0);
  }

  private static void drawMoments(String name, Path script) throws IOException {
    var genotype = ScriptLoader.onDisk().loadCreature(script).orThrow();
    var conditions =
        ExperimentCompiler.defaultConditions(
                genotype, Catalog.installed(), ExperimentOverrides.NONE)
            .orThrow();
    var clip =
        TrialClips.of(TrialReplay.record(genotype, conditions, 200, () -> false), conditions);
    var view = clip.fitCamera(OrbitCamera.defaultFor(clip.anatomy()), (double) WIDTH / HEIGHT);
    var shots = new ArrayList<Map<String, Object>>();
    for (double seconds : List.of(0.9, 2.5, 4.1)) {
      double time = clip.scoredTimes().low() + seconds;
      var camera = view.lookingAt(clip.focusAt(time)).keptAbove(clip.ground());
      var scene = clip.sceneAt(time);
      var stem = name + "-" + shots.size();
      draw(scene, camera, stem + ".png");
      // Black on a pale sky, with no ground to hide or shade.
      var black =
          scene.items().stream()
              .filter(SceneItem::belongsToCreature)
              .map(item -> item.withColour(0))
              .toList();
      draw(
          new RenderScene(black, new GroundGrid(false, -1e6, 1), scene.centre(), scene.radius()),
          camera,
          stem + "-mask.png");
      shots.add(
          Map.of(
              "stem", stem,
              "time", seconds,
              "eye", yUp(camera.eye()),
              "target", yUp(camera.target()),
              "fov", Math.toDegrees(2 * Math.atan(camera.tanHalfFov()))));
    }
    Files.writeString(Path.of(name + ".json"), new Gson().toJson(shots));
  }

  private static void draw(RenderScene scene, OrbitCamera camera, String file) throws IOException {
    try (var out = Files.newOutputStream(Path.of(file))) {
      StillImages.writePng(
          SoftwareRasteriser.fine().draw(scene, camera, SceneTheme.LIGHT, WIDTH, HEIGHT), out);
    }
  }

  private static List<Double> yUp(Vec3 point) {
    return List.of(point.y(), point.z(), point.x());
  }
}
