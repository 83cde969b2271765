package org.tagmata.ui.tests;

import java.io.ByteArrayInputStream;
import java.lang.management.ManagementFactory;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Locale;
import java.util.function.DoubleConsumer;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.PlatformUI;
import org.eclipse.ui.ide.IDE;
import org.eclipse.ui.texteditor.ITextEditor;
import org.junit.jupiter.api.Test;
import org.tagmata.render.raster.ShadowMaps;
import org.tagmata.render.raster.SoftwareRasteriser;
import org.tagmata.render.scene.OrbitCamera;
import org.tagmata.render.scene.SceneTheme;
import org.tagmata.render.scene.TrialClip;
import org.tagmata.ui.replay.ReplayPlayer;
import org.tagmata.ui.replay.ReplayViewIds;

/**
 * Prints how soon the Creature view follows an edit, and what a frame costs, for a creature of 30
 * segments.
 */
class CreatureViewBenchmark {
  private static final String SNAKE =
      """
      creature Snake {
          segment ring: capsule(radius: 0.05, length: 0.100) repeat 30 {
              joint spine: revolute(axis: y, limits: -20deg .. 20deg) -> ring { servo(torque: 30) }
              brain {
                  wave = sinusoidal(frequency: 1)
                  spine.servo = 0.2 * wave
              }
          }
      }
      """;

  private final IWorkbenchPage page =
      PlatformUI.getWorkbench().getActiveWorkbenchWindow().getActivePage();
  private final ReplayPlayer player = ReplayPlayer.get();

  @Test
  void editsAndFrames() throws Exception {
    var project = ResourcesPlugin.getWorkspace().getRoot().getProject("timed");
    project.create(null);
    project.open(null);
    var file = project.getFile("snake.creature");
    file.create(new ByteArrayInputStream(SNAKE.getBytes(StandardCharsets.UTF_8)), true, null);
    page.showView(ReplayViewIds.CREATURE);
    player.setPlaying(false);
    var editor = IDE.openEditor(page, file).getAdapter(ITextEditor.class);
    var document = editor.getDocumentProvider().getDocument(editor.getEditorInput());
    var waits = new double[9];
    var work = new double[waits.length];
    for (int i = 0; i < waits.length; i++) {
      double before = awaitSimulatedClip().anatomy().length();
      long start = System.nanoTime();
      long used = cpuTime();
      document.replace(SNAKE.indexOf("100"), 3, Integer.toString(101 + i));
      UiEvents.await(() -> player.clip().orElseThrow().anatomy().length() > before);
      waits[i] = (System.nanoTime() - start) / 1e6;
      work[i] = (cpuTime() - used) / 1e6;
    }
    Arrays.sort(waits);
    Arrays.sort(work);
    print("from an edit to its body, median", waits[waits.length / 2]);
    print("from an edit to its body, longest", waits[waits.length - 1]);
    print("CPU time meanwhile, median", work[work.length / 2]);
    print("CPU time meanwhile, most", work[work.length - 1]);
    var clip = awaitSimulatedClip();
    var shadows = new ShadowMaps(256);
    print(
        "CPU time to prepare a frame for OpenGL",
        millisPerFrame(time -> shadows.cast(clip.sceneAt(time))));
    var rasteriser = SoftwareRasteriser.quick();
    var camera = clip.fitCamera(OrbitCamera.OBLIQUE, 1.5);
    // The picture is small enough for the rasteriser to draw it on this thread alone.
    print(
        "CPU time to draw 384x256 without it",
        millisPerFrame(
            time -> rasteriser.draw(clip.sceneAt(time), camera, SceneTheme.LIGHT, 384, 256)));
    page.closeAllEditors(false);
    project.delete(true, null);
  }

  /**
   * Returns the CPU time of all threads in nanoseconds, which load from other programs does not
   * affect.
   */
  private static long cpuTime() {
    var threads = ManagementFactory.getThreadMXBean();
    return Arrays.stream(threads.getAllThreadIds()).map(threads::getThreadCpuTime).sum();
  }

  private TrialClip awaitSimulatedClip() throws Exception {
    UiEvents.await(() -> player.playback().filter(now -> now.result().isPresent()).isPresent());
    return player.clip().orElseThrow();
  }

  /** Returns the CPU time of a frame in milliseconds, once the JIT compiler has warmed up. */
  private static double millisPerFrame(DoubleConsumer frame) {
    var threads = ManagementFactory.getThreadMXBean();
    long start = 0;
    for (int i = -200; i < 100; i++) {
      start = i == 0 ? threads.getCurrentThreadCpuTime() : start;
      frame.accept(Math.abs(i) / 50.0);
    }
    return (threads.getCurrentThreadCpuTime() - start) / 100e6;
  }

  private static void print(String what, double milliseconds) {
    System.out.printf(Locale.ROOT, "creature view: %-42s %6.1f ms%n", what, milliseconds);
  }
}
