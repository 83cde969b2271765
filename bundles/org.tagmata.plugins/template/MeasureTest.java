package @package@;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.tagmata.testkit.ScriptTrial;

class @Class@Test {
  private final ScriptTrial flapper =
      ScriptTrial.of(Path.of("example/flapper.creature")).with("trial settle 0.5s, run 2s");

  @Test
  void aStoneGetsNowhere() {
    var stone = ScriptTrial.ofText("creature Stone { segment body: box(0.5, 0.5, 0.2) }");
    assertEquals(0, stone.measure("@name@()"), 1e-6);
  }

  @Test
  void withoutALimitItIsTheDistance() {
    assertEquals(flapper.measure("distance()"), flapper.measure("@name@(lean: 180deg)"), 1e-9);
  }

  @Test
  void leaningEndsTheTrial() {
    assertTrue(flapper.measure("@name@(lean: 1deg)") < flapper.measure("@name@(lean: 180deg)"));
  }
}
