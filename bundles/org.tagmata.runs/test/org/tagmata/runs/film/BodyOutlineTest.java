package org.tagmata.runs.film;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.tagmata.core.math.Vec3;

/** Tests how a zoo recognises relatives. */
class BodyOutlineTest {
  // The trunk has a surface of 24 square metres, and the tail 6.
  private static final Vec3 TRUNK = new Vec3(1, 1, 1);
  private static final Vec3 TAIL = new Vec3(0.5, 0.5, 0.5);

  @Test
  void aBodyThatGrewATailSharesTheRestOfItsSurfaceWithItsParent() {
    var parent = outline(TRUNK);
    var child = outline(TRUNK, TAIL);
    assertThat(child.shareInCommonWith(parent)).isEqualTo(24.0 / 30);
    assertThat(parent.shareInCommonWith(child)).isEqualTo(1);
  }

  @Test
  void aPartIsAlikeOnlyIfAllItsSizesAre() {
    assertThat(outline(TRUNK).shareInCommonWith(outline(new Vec3(1.2, 0.9, 1)))).isEqualTo(1);
    assertThat(outline(TRUNK).shareInCommonWith(outline(new Vec3(1, 1, 1.5)))).isZero();
  }

  private static BodyOutline outline(Vec3... sizes) {
    return new BodyOutline("", sizes.length, 1, 1, TRUNK, List.of(sizes));
  }
}
