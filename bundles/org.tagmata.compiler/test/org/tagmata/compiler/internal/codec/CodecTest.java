package org.tagmata.compiler.internal.codec;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.Arrays;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.tagmata.model.ModelFactory;
import org.tagmata.model.value.Numbers;

/** Tests that genes and models survive being stored, and that damaged bytes are refused. */
class CodecTest {
  @Property(seed = "1")
  void anyNumberSurvivesStoringAndPrinting(@ForAll long bits, @ForAll short thousandths) {
    double any = Double.longBitsToDouble(bits);
    var genes = new double[] {Double.isFinite(any) ? any + 0.0 : 0, thousandths / 1000.0};
    assertThat(GeneCodec.decode(GeneCodec.encode(genes))).isEqualTo(genes);
    assertThat(Double.parseDouble(Numbers.format(genes[0]))).isEqualTo(genes[0]);
    assertThat(Numbers.format(genes[1]).length()).isLessThanOrEqualTo("-32.768".length());
  }

  @Test
  void anEvolvedWeightTakesThreeBytes() {
    assertThat(GeneCodec.encode(new double[] {-2.999})).hasSize(1 + 3);
  }

  @Test
  void aModelThatIsCutShortOrNewerIsRefused() {
    var creature = ModelFactory.eINSTANCE.createCreature();
    creature.setName("Worm");
    var bytes = ModelCodec.encode(creature);
    assertThat(ModelCodec.decode(bytes).getName()).isEqualTo("Worm");
    for (int length = 0; length < bytes.length; length++) {
      var cut = Arrays.copyOf(bytes, length);
      assertThatIllegalArgumentException().isThrownBy(() -> ModelCodec.decode(cut));
    }
    bytes[0] = 2;
    assertThatIllegalArgumentException()
        .isThrownBy(() -> ModelCodec.decode(bytes))
        .withMessageContaining("format 2");
  }
}
