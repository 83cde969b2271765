package org.tagmata.tests.core;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import javax.xml.parsers.DocumentBuilderFactory;
import javax.xml.parsers.ParserConfigurationException;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.tagmata.core.catalog.Parameter;
import org.w3c.dom.Element;
import org.xml.sax.SAXException;

/**
 * Tests that the schemas of the extension points describe what the built-in words really declare.
 */
class ExtensionSchemasTest {
  private static final Path SCHEMAS = Path.of("../org.tagmata.core/schema");

  @ParameterizedTest
  @ValueSource(strings = {"measures", "engines", "terrains", "neurons", "searches"})
  void theBuiltInWordsFollowTheirSchema(String point) throws IOException {
    var declared = new ArrayList<>(descendants(read(SCHEMAS.resolve(point + ".exsd")), "element"));
    declared.addAll(descendants(read(SCHEMAS.resolve("parameter.exsd")), "element"));
    var written = contributedElements("org.tagmata.core." + point);
    assertThat(written).isNotEmpty();
    for (var element : written) {
      var attributes =
          declared.stream()
              .filter(each -> each.getAttribute("name").equals(element.getTagName()))
              .flatMap(each -> descendants(each, "attribute").stream())
              .toList();
      var given = element.getAttributes();
      assertThat(IntStream.range(0, given.getLength()).mapToObj(i -> given.item(i).getNodeName()))
          .as(element.getAttribute("name"))
          .isSubsetOf(names(attributes, ""))
          .containsAll(names(attributes, "required"));
    }
  }

  @Test
  void theSchemaOffersEveryTypeOfParameter() throws IOException {
    assertThat(descendants(read(SCHEMAS.resolve("parameter.exsd")), "enumeration"))
        .map(each -> each.getAttribute("value"))
        .containsExactlyInAnyOrderElementsOf(
            Arrays.stream(Parameter.Type.values()).map(Parameter.Type::label).toList());
  }

  private static List<String> names(List<Element> attributes, String use) {
    return attributes.stream()
        .filter(each -> each.getAttribute("use").startsWith(use))
        .map(each -> each.getAttribute("name"))
        .toList();
  }

  private static List<Element> contributedElements(String point) throws IOException {
    var elements = new ArrayList<Element>();
    try (var bundles = Files.list(Path.of(".."))) {
      for (var file :
          bundles.map(each -> each.resolve("plugin.xml")).filter(Files::exists).toList()) {
        descendants(read(file), "extension").stream()
            .filter(each -> each.getAttribute("point").equals(point))
            .forEach(each -> elements.addAll(descendants(each, "*")));
      }
    }
    return elements;
  }

  private static List<Element> descendants(Element root, String tag) {
    var nodes = root.getElementsByTagName(tag);
    return IntStream.range(0, nodes.getLength()).mapToObj(i -> (Element) nodes.item(i)).toList();
  }

  private static Element read(Path file) throws IOException {
    try {
      return DocumentBuilderFactory.newInstance()
          .newDocumentBuilder()
          .parse(file.toFile())
          .getDocumentElement();
    } catch (ParserConfigurationException | SAXException e) {
      throw new IOException(e);
    }
  }
}
