package org.tagmata.cli.commands;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Tests the export of PNG strips, GIFs and videos. */
class PictureExportTest {
  private CommandShell shell;

  @BeforeEach
  void writeScripts(@TempDir Path directory) throws IOException {
    shell = new CommandShell(directory);
    shell.experiment("trial settle 0.2s, run 1s\nfitness distance()");
  }

  @Test
  void aStripHasItsFramesSideBySideInTheThemeAskedFor() throws IOException {
    shell.json("export x.experiment -o a.PNG --size 80x60 --frames 3 --theme dark");
    var strip = ImageIO.read(shell.directory().resolve("a.PNG").toFile());
    assertThat(strip.getWidth()).isEqualTo(3 * 80 + 2 * 2);
    assertThat(strip.getHeight()).isEqualTo(60);
    assertThat(strip.getRGB(40, 0) & 0xFF).isLessThan(100);
  }

  @Test
  void aLoopLastsAsLongAsThePartOfTheTrialAskedFor() throws IOException {
    shell.json("evolve x.experiment --out run");
    shell.json("export run -o a.gif --size 64x48 --fps 10 --from 0.3 --to 9");
    var reader = ImageIO.getImageReadersByFormatName("gif").next();
    try (var in = ImageIO.createImageInputStream(shell.directory().resolve("a.gif").toFile())) {
      reader.setInput(in);
      assertThat(reader.getNumImages(true)).isEqualTo(7);
      assertThat(reader.getWidth(0)).isEqualTo(64);
    }
  }

  @Test
  void aVideoIsAnMp4File() throws IOException {
    shell.json("export x.experiment -o a.mp4 --size 64x48 --fps 5");
    byte[] video = Files.readAllBytes(shell.directory().resolve("a.mp4"));
    assertThat(new String(Arrays.copyOfRange(video, 4, 8), StandardCharsets.US_ASCII))
        .isEqualTo("ftyp");
  }

  @Test
  void anOptionThatCannotBeMetIsNamedAndNothingIsWritten() {
    Map.of(
            "a.png --size big", "--size",
            "a.png --size 8x8", "32 to 4096",
            "a.png --size 4096x4096 --frames 60", "million pixels",
            "a.png --fps 10", "--fps is only for",
            "a.png --frames 0", "1 to 60",
            "a.gif --fps 51", "1 to 50",
            "a.gif --from 2", "end at 1 s",
            "a.gif --theme pink", "light or dark",
            "a.mp4 --size 65x64", "even",
            "a.creature --size 64x64", "--size is only for")
        .forEach(
            (call, cause) ->
                assertThat(shell.refused(2, "export x.experiment -o " + call)).contains(cause));
    assertThat(shell.directory()).isDirectoryNotContaining("glob:**/a.*");
  }
}
