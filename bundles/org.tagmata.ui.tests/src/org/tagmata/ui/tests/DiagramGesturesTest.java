package org.tagmata.ui.tests;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Stream;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Event;
import org.eclipse.ui.actions.ActionFactory;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.tagmata.diagram.internal.graph.Diagram;
import org.tagmata.diagram.internal.graph.Draft;
import org.tagmata.diagram.internal.graph.Xy;
import org.tagmata.diagram.internal.paint.Painter;
import org.tagmata.dsl.internal.read.Scripts;
import org.tagmata.ui.diagram.internal.editor.CreatureEditor.Tab;
import org.tagmata.ui.internal.replay.Player;

/**
 * Tests each gesture in a diagram against the change of text that it must produce.
 */
class DiagramGesturesTest {
  static final String FLAPPER =
      """
      // Flaps.
      creature Flapper {
          segment body: box(0.6,  0.4, 0.15) {
              joint hinge: revolute(axis: y, limits: -60deg .. 60deg) -> flap { servo() }
          }

          segment flap: box(0.4, 0.4, 0.08) // thin

          brain {
              wave = sinusoidal(frequency: 1Hz) // the beat
              mix = sum(0.50*wave, pitch)
              hinge.servo = 0.8 * mix
          }
      }
      """;
  private static final String LAST = "        hinge.servo = 0.8 * mix\n";

  private final DiagramDesk desk = new DiagramDesk();

  @BeforeEach
  void pause() {
    Player.get().setPlaying(false);
  }

  @AfterEach
  void close() throws CoreException {
    desk.close();
  }

  @Test
  void theMouseAddsWiresReconnectsRenamesAndDeletes() throws Exception {
    desk.open("flapper.creature", FLAPPER, Tab.BRAIN);
    desk.drop("tanh", new Xy(240, 200));
    assertTrue(desk.sheet().box("/tanh1").holds(new Xy(240, 200)));
    desk.expect(LAST, LAST + "        tanh1 = tanh(0) " + desk.place("/tanh1") + "\n");
    desk.wire("/wave", "/tanh1", 0);
    desk.expect("tanh(0)", "tanh(wave)");
    desk.wire("/tanh1", "/tanh1", 0);
    desk.expect("tanh(wave)", "tanh(wave + tanh1)");
    desk.drag(desk.sheet().input("/mix", 2), desk.on("/tanh1"), 0);
    desk.expect("pitch)", "pitch, tanh1)");

    desk.click("/wave>/mix:0", 0);
    desk.drag(desk.sheet().route("/wave>/mix:0").tip(), desk.on("/hinge.servo"), 0);
    desk.expect("sum(0.50*wave,", "sum(0,", "0.8 * mix", "0.8 * mix + 0.5 * wave");
    desk.drag(Painter.tail(desk.sheet().route("/wave>/hinge.servo:0")), desk.on("/pitch"), 0);
    desk.expect("0.5 * wave", "0.5 * pitch");

    desk.click("/tanh1", 0);
    desk.rename("squash");
    desk.expect("tanh1", "squash");
    desk.rename("mix");
    desk.expect();
    assertTrue(desk.canvas().note().contains("mix"), desk.canvas().note());
    Events.type(desk.canvas().getChildren()[0], SWT.ESC);

    desk.click("/wave", 0);
    desk.click("/pitch", SWT.SHIFT);
    desk.run(ActionFactory.DELETE);
    desk.expect(
        "wave = sinusoidal(frequency: 1Hz) ",
        "",
        "tanh(wave + squash)",
        "tanh(squash)",
        "0, pitch,",
        "0, 0,",
        " + 0.5 * pitch",
        "");
  }

  @Test
  void illegalTargetsAreRefusedDuringTheDrag() throws Exception {
    desk.open("flapper.creature", FLAPPER, Tab.BRAIN);
    desk.mouse(SWT.MouseDown, desk.sheet().output("/mix"));
    desk.mouse(SWT.MouseMove, desk.on("/pitch"));
    assertEquals(Set.of("/pitch", "/hinge.servo"), desk.canvas().marks().dimmed());
    assertEquals("A sensor has no input.", desk.canvas().note());
    desk.mouse(SWT.MouseMove, desk.on("/hinge.servo"));
    assertEquals("These are wired already.", desk.canvas().note());
    desk.mouse(SWT.MouseUp, desk.on("/hinge.servo"));
    desk.expect();
    assertFalse(desk.editor().isDirty());
  }

  @Test
  void theKeysDoTheSame() throws Exception {
    desk.open("flapper.creature", FLAPPER, Tab.BRAIN);
    desk.press('/', 0);
    desk.page().palette().search().setText("noise");
    desk.page().palette().search().notifyListeners(SWT.DefaultSelection, new Event());
    desk.settle();
    var first = desk.sheet().box("/noise1").corner();
    desk.expect(LAST, LAST + "        noise1 = noise() " + first.written() + "\n");
    desk.press(SWT.ARROW_DOWN, SWT.MOD1);
    desk.expect(first.written(), first.plus(0, 10).written());
    desk.press('w', 0);
    for (int step = 0; step < 3; step++) {
      desk.press(SWT.ARROW_RIGHT, 0);
    }
    desk.press(SWT.CR, 0);
    desk.expect("0.8 * mix", "0.8 * mix + noise1");
    desk.press('[', 0);
    desk.expect("+ noise1", "+ 0.9 * noise1");
    desk.press(SWT.DEL, 0);
    desk.expect(" + 0.9 * noise1", "");

    desk.click("/mix", 0);
    desk.press(SWT.ARROW_RIGHT, SWT.SHIFT);
    assertEquals(Set.of("/mix", "/hinge.servo"), desk.page().selection());
    desk.press('e', 0);
    assertEquals(Set.of("/mix>/hinge.servo:0"), desk.page().selection());
    desk.press('W', SWT.SHIFT);
    for (int step = 0; step < 3; step++) {
      desk.press(SWT.ARROW_LEFT, 0);
    }
    desk.press(SWT.CR, 0);
    desk.expect("0.8 * mix", "0.8 * pitch");

    desk.press('f', 0);
    double fitted = desk.canvas().zoom();
    desk.press('+', 0);
    assertEquals(1.25 * fitted, desk.canvas().zoom(), 1e-9);
    desk.press('f', 0);
    assertEquals(fitted, desk.canvas().zoom(), 1e-9);
    desk.press('l', 0);
    desk.expect(" " + first.plus(0, 10).written(), "");
  }

  @Test
  void neuronsAreCopiedWithinACreatureAndToAnother() throws Exception {
    desk.open(
        "flapper.creature",
        FLAPPER.replace("1Hz", "pace").replace("Flapper {", "Flapper {\n    param pace = 2Hz"),
        Tab.BRAIN);
    var both = desk.sheet().box("/wave").union(desk.sheet().box("/mix"));
    desk.drag(both.corner().plus(10, -12), new Xy(both.right() - 10, both.bottom() + 12), 0);
    assertEquals(Set.of("/wave", "/mix"), desk.page().selection());
    desk.run(ActionFactory.COPY);
    desk.run(ActionFactory.PASTE);
    desk.expect(
        LAST,
        LAST
            + "        wave2 = sinusoidal(frequency: pace) %s\n        mix2 = sum(0.50*wave2, pitch) %s\n"
                .formatted(desk.place("/wave2"), desk.place("/mix2")));

    desk.open("ball.creature", "creature Ball {\n    segment ball: sphere(0.2)\n}\n", Tab.BRAIN);
    desk.run(ActionFactory.PASTE);
    desk.expect(
        "Ball {\n",
        "Ball {\n    param pace = 2Hz\n",
        "(0.2)\n",
        "(0.2)\n\n    brain {\n        wave = sinusoidal(frequency: pace) %s\n        mix = sum(0.50*wave, pitch) %s\n    }\n"
            .formatted(desk.place("/wave"), desk.place("/mix")));
  }

  @Test
  void propertiesEditValuesInTheirUnitsAndMakeGenes() throws Exception {
    desk.open("flapper.creature", FLAPPER, Tab.BRAIN);
    desk.click("/wave", 0);
    desk.set("phase", "90");
    desk.expect("1Hz)", "1Hz, phase: 90deg)");
    DiagramDesk.tick(desk.row("frequency").evolves(), true);
    desk.expect("1Hz,", "1Hz in 0.5Hz .. 1.5Hz,");
    desk.row("frequency").slider().setSelection(800);
    desk.row("frequency").slider().notifyListeners(SWT.Selection, new Event());
    Events.await(() -> desk.document().get().contains("1.3Hz"));
    desk.expect("1Hz in", "1.3Hz in");
    desk.set("amplitude", "-1");
    assertTrue(desk.properties().message().startsWith("amplitude: "), desk.properties().message());
    desk.set("phase", "");
    desk.expect(", phase: 90deg", "");

    desk.click("/pitch>/mix:1", 0);
    desk.set("weight", "-2");
    desk.set("off", "true");
    desk.expect("pitch)", "-2 * pitch off)");
    desk.click("/mix", 0);
    desk.set("bias", "0.1");
    desk.set("function", "max");
    desk.expect("sum(0.50*wave,", "max(0.50*wave + 0.1,");
  }

  @Test
  void groupsFoldAndTakeWires() throws Exception {
    desk.open(
        "flapper.creature",
        FLAPPER.replace(
            "hinge.servo = 0.8 * mix",
            "net = network(inputs: [mix], outputs: [hinge.servo], weights: [0.7])"),
        Tab.BRAIN);
    desk.drag(desk.sheet().output("/pitch"), desk.on("/net"), 0);
    desk.expect("[mix]", "[mix, pitch]", "[0.7]", "[0.7, 0]");
    desk.drag(desk.sheet().toggle("/net").centre(), desk.sheet().toggle("/net").centre(), 0);
    assertEquals(List.of(), desk.sheet().diagram().members("/net"));
    assertEquals("/net", desk.sheet().diagram().edge("/mix>/net.input[1]:0").orElseThrow().to());
    desk.click("/net", 0);
    desk.press(' ', 0);
    assertEquals(3, desk.sheet().diagram().members("/net").size());

    desk.drop("flap", new Xy(0, 0));
    desk.expect("0.08) // thin", "0.08) {\n        brain {\n        }\n    } // thin");
    desk.drop("delay", desk.on("flap/"));
    desk.expect(
        "brain {\n        }",
        "brain {\n            delay1 = delay(0) " + desk.place("flap/delay1") + "\n        }");
    desk.wire("flap/delay1", "/mix", 2);
    desk.expect("wave, pitch)", "wave, pitch, flap.delay1)");
    desk.click("flap/delay1", 0);
    desk.press(' ', 0);
    assertFalse(desk.sheet().diagram().has("flap/delay1"));
    var old = desk.sheet().box("flap/").corner();
    desk.press(SWT.ARROW_UP, SWT.MOD1);
    desk.expect(old.written(), old.plus(0, -10).written());
  }

  @Test
  void theBodyTakesTheSameGestures() throws Exception {
    desk.open("flapper.creature", FLAPPER, Tab.BODY);
    desk.wire("flap", "flap", 0);
    desk.expect(
        "0.08) // thin",
        "0.08) repeat 3 {\n        joint front: revolute(limits: -45deg .. 45deg) -> flap { servo() }\n    } // thin");
    desk.drop("universal", desk.on("flap>front"));
    desk.expect("front: revolute", "front: universal");
    desk.drop("torque", desk.on("body>hinge"));
    desk.expect(
        "60deg) -> flap { servo() }", "60deg) -> flap { torque() }", "hinge.servo", "hinge.torque");
    desk.drop("spring", desk.on("body>hinge"));
    desk.expect(
        "{ torque() }",
        "{\n            torque()\n            muscle flexor: spring() from (0, 0, 1) to (0, 0, 1)\n        }");
    desk.rename("elbow");
    desk.expect("hinge", "elbow");
    desk.set("mirrored", "true");
    desk.expect("            torque()", "            mirrored\n            torque()");

    desk.drop("sphere", new Xy(200, 220));
    desk.expect(
        "// thin\n", "// thin\n\n    segment limb: sphere(0.1) " + desk.place("limb") + "\n");
    desk.click("flap>front", 0);
    desk.drag(desk.sheet().route("flap>front").tip(), desk.on("limb"), 0);
    desk.expect("-> flap { servo() }", "-> limb { servo() }");
    desk.click("limb", 0);
    desk.run(ActionFactory.COPY);
    desk.run(ActionFactory.PASTE);
    desk.expect(
        "\n    brain", "\n    segment limb2: sphere(0.1) " + desk.place("limb2") + "\n\n    brain");
    desk.click("body>elbow", 0);
    desk.run(ActionFactory.DELETE);
    String joint =
        FLAPPER
            .substring(FLAPPER.indexOf("        joint"), FLAPPER.indexOf("{ servo"))
            .replace("hinge", "elbow");
    desk.expect(
        joint
            + "{\n            mirrored\n            torque()\n            muscle flexor: spring() from (0, 0, 1) to (0, 0, 1)\n        }\n",
        "",
        "        elbow.torque = 0.8 * mix\n",
        "");
  }

  @Test
  void undoingRandomGesturesRestoresTheBytes() throws Exception {
    var file = desk.create("flapper.creature", FLAPPER.replace("\n", "\r\n"));
    byte[] original = file.readAllBytes();
    desk.open(file, Tab.BRAIN);
    var random = new Random(5);
    var texts = new ArrayDeque<String>();
    for (int step = 0; step < 20; step++) {
      desk.show(step % 10 < 7 ? Tab.BRAIN : Tab.BODY);
      desk.canvas().fit();
      String before = desk.document().get();
      var nodes = List.copyOf(desk.sheet().diagram().nodes());
      String one = nodes.get(random.nextInt(nodes.size())).id();
      String other = nodes.get(random.nextInt(nodes.size())).id();
      switch (random.nextInt(5)) {
        case 0 -> desk.drop(step % 10 < 7 ? "product" : "capsule", desk.on(one).plus(0, 90));
        case 1 -> desk.drag(desk.on(one), desk.on(one).plus(30, 70), 0);
        case 2 -> {
          desk.click(one, 0);
          desk.press('e', 0);
          desk.press(SWT.DEL, 0);
        }
        default -> desk.drag(desk.sheet().output(one), desk.on(other), 0);
      }
      var read = new Draft(Scripts.onDisk(), Path.of("flapper.creature"), desk.document().get());
      assertEquals(
          items(step % 10 < 7 ? read.brain() : read.body()), items(desk.sheet().diagram()));
      if (!before.equals(read.text())) {
        texts.push(before);
      }
    }
    assertTrue(texts.size() > 10, "only " + texts.size() + " gestures changed the text");
    desk.editor().doSave(new NullProgressMonitor());
    while (!texts.isEmpty()) {
      desk.show(Tab.values()[texts.size() % 3]);
      desk.run(ActionFactory.UNDO);
      assertEquals(texts.pop(), desk.document().get());
    }
    desk.editor().doSave(new NullProgressMonitor());
    assertArrayEquals(original, file.readAllBytes());
  }

  private static List<String> items(Diagram diagram) {
    return Stream.concat(
            diagram.nodes().stream().map(node -> node.id() + node.face() + node.place()),
            diagram.edges().stream().map(edge -> edge.id() + edge.to() + edge.weight()))
        .toList();
  }
}
