package org.tagmata.exchange;

import static org.assertj.core.api.Assertions.assertThat;
import static org.tagmata.exchange.TestModels.error;
import static org.tagmata.exchange.TestModels.imported;
import static org.tagmata.exchange.TestModels.messages;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tagmata.core.catalog.Catalog;

/**
 * Checks that an import tolerates untidy XML, explains broken XML, and reads nothing outside the
 * model's folder.
 */
class ModelXmlTest {
  private static final String BALL =
      "<worldbody><body name='é'><freejoint/><geom size='0.1'/></body></worldbody>";
  private static final String MODEL = "<?xml version='1.0'?>\n<mujoco>\n" + BALL + "\n</mujoco>\n";

  @Test
  void harmlessUntidinessChangesNothing() {
    var tidy = imported(TestModels.importText(MODEL)).creature();
    var stray = (MODEL + " ").getBytes(StandardCharsets.UTF_8);
    stray[stray.length - 1] = (byte) 0xff;
    var untidy =
        List.of(
            ("\ufeff" + MODEL).getBytes(StandardCharsets.UTF_8),
            ("\r\n\r\n  " + MODEL.replace("\n", "\r\n")).getBytes(StandardCharsets.UTF_8),
            ("<!-- ---- a licence ---- -->\n" + MODEL).getBytes(StandardCharsets.UTF_8),
            (MODEL + "\0\032 stray").getBytes(StandardCharsets.UTF_8),
            stray,
            MODEL.getBytes(StandardCharsets.ISO_8859_1),
            MODEL.getBytes(StandardCharsets.UTF_16));
    untidy.forEach(
        bytes -> assertThat(imported(TestModels.importBytes(bytes)).creature()).isEqualTo(tidy));
    assertThat(messages(TestModels.importText(MODEL + "<body/>")))
        .contains("5: this comes after the end of the model, and is left out");
  }

  @Test
  void brokenXmlGetsItsLineAndCause() {
    assertThat(error(TestModels.importText("\n\n<mujoco>\n<worldbody>\n</mujoco>")))
        .isEqualTo("5: broken XML: the <worldbody> of line 4 is not closed");
    assertThat(error(TestModels.importText("<robot>\n<link name='a'>")))
        .isEqualTo("2: broken XML: the file ends inside the <link> of line 2");
    assertThat(error(TestModels.importText("<robot>\n<link name=a/>")))
        .startsWith("2: broken XML: Open quote is expected");
    assertThat(error(TestModels.importText("<sdf/>"))).contains("not <sdf>");
    assertThat(error(TestModels.importText(" \n"))).endsWith("this file is empty");
  }

  @Test
  void externalEntitiesAreNeverRead(@TempDir Path folder) throws IOException {
    var body = Files.writeString(folder.resolve("body.txt"), BALL).toUri();
    assertThat(
            error(
                TestModels.importText(
                    "<!DOCTYPE mujoco [<!ENTITY e SYSTEM '%s'>]>\n<mujoco>&e;</mujoco>"
                        .formatted(body))))
        .startsWith("2: 'e' is an external entity");
    var defaults =
        Files.writeString(folder.resolve("more.dtd"), "<!ATTLIST mujoco model CDATA 'read'>")
            .toUri();
    for (var type :
        List.of("SYSTEM '" + defaults + "'", "[<!ENTITY % p SYSTEM '" + defaults + "'> %p;]")) {
      var result =
          TestModels.importText("<!DOCTYPE mujoco " + type + "><mujoco>" + BALL + "</mujoco>");
      assertThat(imported(result).anatomy().name()).isEqualTo("model");
    }
  }

  @Test
  void entitiesThatMultiplyAreRefused() {
    var entities = new StringBuilder("<!ENTITY e0 'x'>");
    for (int i = 1; i < 6; i++) {
      entities.append("<!ENTITY e%s '%s'>".formatted(i, ("&e" + (i - 1) + ";").repeat(9)));
    }
    assertThat(
            error(
                TestModels.importText(
                    "<!DOCTYPE mujoco [" + entities + "]><mujoco model='&e5;'/>")))
        .contains("entity expansions");
  }

  @Test
  void includesStayInTheFolderAndDoNotLoop(@TempDir Path top) throws IOException {
    var folder = Files.createDirectories(top.resolve("model/parts")).resolveSibling("");
    var outside = Files.writeString(top.resolve("outside.xml"), MODEL);
    Files.createSymbolicLink(folder.resolve("link.xml"), outside);
    for (var name : List.of("../outside.xml", outside.toString(), "link.xml")) {
      assertThat(error(importIncluding(folder, name)))
          .startsWith("2: '" + name + "' lies outside the model's folder");
    }
    Files.writeString(folder.resolve("parts/a.xml"), "<mujoco><include file='b.xml'/></mujoco>");
    Files.writeString(
        folder.resolve("parts/b.xml"), "<mujoco>\n\n<include file='parts/a.xml'/></mujoco>");
    var loop = importIncluding(folder, "parts/a.xml");
    assertThat(error(loop)).startsWith("3: 'parts/a.xml' includes itself");
    assertThat(loop.diagnostics().get(0).file()).hasFileName("b.xml");
    assertThat(error(importIncluding(folder, "lost.xml")))
        .isEqualTo("2: cannot read 'lost.xml': there is no such file");
  }

  private static RobotImporter.Result importIncluding(Path folder, String name) throws IOException {
    var file =
        Files.writeString(
            folder.resolve("main.xml"), "<mujoco>\n<include file='" + name + "'/></mujoco>");
    return RobotImporter.read(file, Catalog.installed());
  }
}
