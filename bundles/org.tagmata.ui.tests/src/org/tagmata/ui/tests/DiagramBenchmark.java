package org.tagmata.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Random;
import java.util.stream.Collectors;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Listener;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.tagmata.diagram.graph.DiagramNode;
import org.tagmata.ui.diagram.internal.editor.CreatureEditor.Tab;
import org.tagmata.ui.replay.ReplayPlayer;

/**
 * Prints how long it takes to open and to drag in a brain of 200 neurons and 1,000 wires. Its name
 * keeps it out of the usual tests; {@code docs/diagrams.md} says how to run it.
 */
class DiagramBenchmark {
  private static final int NEURONS = 200;
  private static final int WIRES = 1000;
  private static final int ROUNDS = 3;
  private static final int MOVES = 60;

  private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
  private final DiagramEditorDriver driver = new DiagramEditorDriver();

  @AfterEach
  void close() throws CoreException {
    driver.close();
  }

  @Test
  void aLargeBrain() throws Exception {
    ReplayPlayer.get().setPlaying(false);
    for (int round = 1; round <= ROUNDS; round++) {
      driver.open("large" + round + ".creature", script(new Random(round)), Tab.SCRIPT);
      String name = "Large" + NEURONS;
      DiagramEditorDriver.awaitReplay(each -> each.request().title().equals(name));
      var opening =
          time(
              () -> {
                driver.show(Tab.BRAIN);
                repaint();
              });
      assertEquals(WIRES, driver.geometry().diagram().edges().size());
      assertEquals(
          NEURONS,
          driver.geometry().diagram().nodes().stream()
              .filter(node -> node.kind() == DiagramNode.Kind.NEURON)
              .count());
      var whole = time(this::repaint);
      var from = driver.pointOn("/n100");
      driver.mouse(SWT.MouseDown, from);
      var dragging =
          time(
              () -> {
                for (int move = 1; move <= MOVES; move++) {
                  driver.mouse(SWT.MouseMove, from.plus(40 + 4 * move, 2 * move));
                  repaint();
                }
              });
      var drop =
          time(
              () -> {
                driver.mouse(SWT.MouseUp, from);
                driver.awaitDiagram();
                repaint();
              });
      System.out.printf(
          Locale.ROOT,
          "diagram %d: open %s; whole picture %s; drag frame %s; drop %s%n",
          round,
          opening.per(1),
          whole.per(1),
          dragging.per(MOVES),
          drop.per(1));
      driver.window().closeAllEditors(false);
    }
  }

  /**
   * Returns a creature whose brain is grown by NEAT's two mutations: splitting a wire, and joining
   * any two nodes.
   */
  static String script(Random random) {
    var sources = new ArrayList<>(List.of("pitch", "roll", "height", "velocity.x"));
    var inputs = new LinkedHashMap<String, List<String>>();
    for (String leg : List.of("front.left", "front.right", "back.left", "back.right")) {
      sources.addAll(List.of(leg + ".angle", leg + ".speed", leg + ".contact"));
      inputs.put(leg + ".servo", new ArrayList<>(List.of(leg + ".angle")));
    }
    int neurons = 0;
    for (int wires = inputs.size(); wires < WIRES; ) {
      var sum = new ArrayList<>(inputs.values()).get(random.nextInt(inputs.size()));
      String source = sources.get(random.nextInt(sources.size()));
      if (neurons * WIRES < wires * NEURONS) {
        String name = "n" + ++neurons;
        inputs.put(name, new ArrayList<>(List.of(sum.set(random.nextInt(sum.size()), name))));
        sources.add(name);
        wires++;
      } else if (!sum.contains(source)) {
        sum.add(source);
        wires++;
      }
    }
    var lines = new StringBuilder();
    inputs.forEach(
        (name, sum) -> {
          String terms =
              sum.stream()
                  .map(
                      source ->
                          String.format(Locale.ROOT, "%+.4f * %s", random.nextGaussian(), source))
                  .collect(Collectors.joining(" "))
                  .replaceFirst("^\\+", "");
          lines
              .append("        ")
              .append(name)
              .append(name.contains(".") ? " = " + terms : " = tanh(" + terms + ")")
              .append('\n');
        });
    return """
        creature Large%d {
            segment body: box(0.8, 0.4, 0.15) {
                joint front: revolute(limits: -45deg .. 45deg) -> leg { at (0.8, 1, -1) facing down mirrored servo() }
                joint back: revolute(limits: -45deg .. 45deg) -> leg { at (-0.8, 1, -1) facing down mirrored servo() }
            }
            segment leg: capsule(radius: 0.05, length: 0.25)
            brain {
        %s    }
        }
        """
        .formatted(neurons, lines);
  }

  private void repaint() throws Exception {
    var painted = new boolean[1];
    Listener listener = event -> painted[0] = true;
    driver.canvas().addListener(SWT.Paint, listener);
    driver.canvas().redraw();
    UiEvents.await(() -> painted[0]);
    driver.canvas().removeListener(SWT.Paint, listener);
  }

  private Cost time(Work work) throws Exception {
    var start = now();
    work.run();
    var end = now();
    return new Cost(end.wall - start.wall, end.ui - start.ui, end.all - start.all);
  }

  private Cost now() {
    return new Cost(
        System.nanoTime(),
        threads.getCurrentThreadCpuTime(),
        Arrays.stream(threads.getAllThreadIds())
            .map(threads::getThreadCpuTime)
            .filter(nanos -> nanos > 0)
            .sum());
  }

  private interface Work {
    void run() throws Exception;
  }

  /**
   * The wall-clock time, and the CPU time of the UI thread and of all Java threads, in nanoseconds.
   */
  private record Cost(long wall, long ui, long all) {
    String per(int count) {
      return String.format(
          Locale.ROOT,
          "%.0f ms (CPU %.0f, on the UI thread %.0f)",
          wall / 1e6 / count,
          all / 1e6 / count,
          ui / 1e6 / count);
    }
  }
}
