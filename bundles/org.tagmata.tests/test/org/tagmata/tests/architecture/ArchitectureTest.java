package org.tagmata.tests.architecture;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Executable;
import java.lang.reflect.Field;
import java.lang.reflect.Member;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.eclipse.osgi.util.ManifestElement;
import org.junit.jupiter.api.Test;
import org.tagmata.tests.architecture.BundleSources.JavaFile;

/** Holds the rules for bundles and packages that {@code docs/architecture.md} states. */
class ArchitectureTest {
  private static final List<BundleSources> BUNDLES = BundleSources.readAll();
  private static final List<BundleSources> PRODUCT =
      BUNDLES.stream().filter(bundle -> !bundle.isTests()).toList();

  @Test
  void noBundleImportsAnotherOnesInternalPackages() {
    var violations = new ArrayList<String>();
    for (var bundle : PRODUCT) {
      for (var file : bundle.files()) {
        file.imports().stream()
            .filter(used -> isInternal(used) && !ownerOf(used).equals(bundle))
            .forEach(used -> violations.add(file.qualifiedName() + " imports " + used));
      }
    }
    assertThat(violations).isEmpty();
  }

  @Test
  void everyPackageThatIsNotInternalIsExportedWithAVersion() {
    for (var bundle : PRODUCT) {
      assertThat(bundle.header("Export-Package"))
          .filteredOn(export -> export.getAttribute("version") != null)
          .map(ManifestElement::getValue)
          .as(bundle.name())
          .containsAll(bundle.packages().stream().filter(name -> !isInternal(name)).toList());
    }
  }

  @Test
  void anInternalPackageIsExportedOnlyToTestsThatImportIt() {
    for (var bundle : BUNDLES) {
      for (var export : bundle.header("Export-Package")) {
        var exported = export.getValue();
        if (isInternal(exported)) {
          var importingTests =
              BUNDLES.stream()
                  .filter(other -> other.isTests() && other.importedPackages().contains(exported))
                  .map(BundleSources::name)
                  .toList();
          assertThat(ManifestElement.getArrayFromList(export.getDirective("x-friends")))
              .as(exported)
              .isNotEmpty()
              .isSubsetOf(importingTests);
        }
      }
    }
  }

  /** The compiler does not enforce this, since it also sees the bundles that only tests need. */
  @Test
  void aBundleRequiresTheBundlesFromWhichItImports() {
    for (var bundle : BUNDLES) {
      var visible = new HashSet<>(Set.of(bundle.name()));
      bundle.header("Require-Bundle").forEach(required -> visible.add(required.getValue()));
      if (visible.contains("org.tagmata.core")) {
        visible.add("org.tagmata.model");
      }
      assertThat(bundle.importedPackages())
          .map(used -> ownerOf(used).name())
          .as(bundle.name())
          .isSubsetOf(visible);
    }
  }

  @Test
  void noPackagesDependOnEachOtherInACycle() {
    var imports = new TreeMap<String, Set<String>>();
    for (var file : productFiles().toList()) {
      var user = withoutInternal(file.packageName());
      var used = imports.computeIfAbsent(user, name -> new TreeSet<>());
      file.imports().forEach(name -> used.add(withoutInternal(name)));
      used.remove(user);
    }
    assertThat(imports.keySet().stream().map(name -> cycleThrough(name, imports)))
        .filteredOn(cycle -> !cycle.isEmpty())
        .isEmpty();
  }

  /** The workbench's bundles are left out, because they cannot be loaded without a display. */
  @Test
  void noExportedTypeShowsAnInternalOneInItsSignatures() throws ClassNotFoundException {
    var leaks = new ArrayList<String>();
    for (var file : productFiles().toList()) {
      if (!isInternal(file.packageName())
          && !file.packageName().startsWith("org.tagmata.ui")
          && !file.typeName().equals("package-info")) {
        publicSignatures(Class.forName(file.qualifiedName(), false, getClass().getClassLoader()))
            .filter(signature -> signature.matches(".*org\\.tagmata[a-z0-9.]*\\.internal\\..*"))
            .forEach(leaks::add);
      }
    }
    assertThat(leaks).isEmpty();
  }

  @Test
  void everyPackageSaysWhatItIsFor() {
    var described =
        productFiles()
            .filter(file -> file.typeName().equals("package-info"))
            .map(JavaFile::packageName)
            .toList();
    assertThat(described)
        .containsAll(productFiles().map(JavaFile::packageName).distinct().toList());
  }

  @Test
  void noTwoTypesHaveTheSameName() {
    var byName =
        productFiles()
            .filter(file -> !file.typeName().equals("package-info"))
            .collect(
                Collectors.groupingBy(
                    JavaFile::typeName,
                    Collectors.mapping(JavaFile::qualifiedName, Collectors.toList())));
    assertThat(byName.values()).filteredOn(types -> types.size() > 1).isEmpty();
  }

  private static Stream<JavaFile> productFiles() {
    return PRODUCT.stream().flatMap(bundle -> bundle.files().stream());
  }

  private static boolean isInternal(String packageName) {
    return !withoutInternal(packageName).equals(packageName);
  }

  /** A package and its internal counterpart are one unit, which may use its own halves freely. */
  private static String withoutInternal(String packageName) {
    return packageName.replaceFirst("\\.internal\\b", "");
  }

  /** Returns the bundle with the longest name that is a prefix of a package's name. */
  private static BundleSources ownerOf(String packageName) {
    return BUNDLES.stream()
        .filter(bundle -> (packageName + ".").startsWith(bundle.name() + "."))
        .reduce((shorter, longer) -> longer)
        .orElseThrow();
  }

  /** Returns a shortest cycle through a package, or an empty text if there is none. */
  private static String cycleThrough(String start, Map<String, Set<String>> imports) {
    var paths = new HashMap<>(Map.of(start, start));
    var queue = new ArrayDeque<>(List.of(start));
    while (!queue.isEmpty()) {
      var user = queue.remove();
      for (var used : imports.getOrDefault(user, Set.of())) {
        var path = paths.get(user) + " -> " + used;
        if (used.equals(start)) {
          return path;
        } else if (paths.putIfAbsent(used, path) == null) {
          queue.add(used);
        }
      }
    }
    return "";
  }

  private static Stream<String> publicSignatures(Class<?> type) {
    if (!Modifier.isPublic(type.getModifiers())) {
      return Stream.empty();
    }
    return Stream.of(
            Stream.of(type.getDeclaredConstructors(), type.getDeclaredMethods())
                .<Executable>flatMap(Arrays::stream)
                .filter(ArchitectureTest::isPublic)
                .map(Executable::toGenericString),
            Arrays.stream(type.getDeclaredFields())
                .filter(ArchitectureTest::isPublic)
                .map(Field::toGenericString),
            Arrays.stream(type.getDeclaredClasses()).flatMap(ArchitectureTest::publicSignatures))
        .flatMap(signatures -> signatures);
  }

  private static boolean isPublic(Member member) {
    return Modifier.isPublic(member.getModifiers()) && !member.isSynthetic();
  }
}
