import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import java.util.zip.ZipInputStream;

/**
 * Writes the licences of the libraries in a product or a p2 site, and fails if one is not listed.
 *
 * <p>Usage: {@code java Licences.java PROJECT PLUGINS OUT}
 */
final class Licences {
  private static final Pattern NOTICE =
      Pattern.compile(
          "(?i)(?!.*\\.(class|xml|properties)$)"
              + "(about[^/]*\\.html|about_files/.+|(.*/)?[^/]*(licen[sc]e|notice|copying)[^/]*)");
  private static final Set<String> WITHOUT_CONDITIONS = Set.of("0BSD", "Public-Domain");

  private final Path project;
  private final Path out;
  private final List<Library> libraries = new ArrayList<>();
  private final Map<Library, Set<String>> jars = new LinkedHashMap<>();
  private final Set<String> unknown = new TreeSet<>();

  private record Library(
      Pattern jar, String name, List<String> licences, String home, String notice) {}

  private Licences(Path project, Path out) throws IOException {
    this.project = project;
    this.out = Files.createDirectories(out);
    for (var line : Files.readAllLines(project.resolve("releng/licences/libraries.txt"))) {
      if (!line.startsWith("#")) {
        var cells = (line + " | ").split(" \\| ", -1);
        libraries.add(
            new Library(
                Pattern.compile(cells[0]),
                cells[1],
                List.of(cells[2].split(", ")),
                cells[3],
                cells[4]));
      }
    }
  }

  public static void main(String[] arguments) throws IOException {
    var licences = new Licences(Path.of(arguments[0]), Path.of(arguments[2]));
    try (var bundles = Files.list(Path.of(arguments[1]))) {
      for (var bundle : bundles.sorted().toList()) {
        licences.addBundle(bundle);
      }
    }
    if (!licences.unknown.isEmpty()) {
      System.err.println("Not in releng/licences/libraries.txt: " + licences.unknown);
      System.exit(1);
    }
    licences.writeIndex();
  }

  private void addBundle(Path bundle) throws IOException {
    var name = bundle.getFileName().toString();
    identify(name);
    if (Files.isDirectory(bundle)) {
      try (var files = Files.walk(bundle)) {
        for (var file : files.filter(Files::isRegularFile).toList()) {
          try (var content = Files.newInputStream(file)) {
            addFile(name, bundle.relativize(file).toString().replace('\\', '/'), content);
          }
        }
      }
    } else {
      addJar(name, Files.newInputStream(bundle));
    }
  }

  private void addJar(String name, InputStream content) throws IOException {
    try (var zip = new ZipInputStream(content)) {
      for (var entry = zip.getNextEntry(); entry != null; entry = zip.getNextEntry()) {
        if (!entry.isDirectory()) {
          addFile(name, entry.getName(), zip);
        }
      }
    }
  }

  private void addFile(String jar, String path, InputStream content) throws IOException {
    if (path.endsWith(".jar")) {
      var name = path.substring(path.lastIndexOf('/') + 1);
      identify(name);
      addJar(name, new ByteArrayInputStream(content.readAllBytes()));
    } else if (NOTICE.matcher(path).matches()) {
      var folder = out.resolve("notices").resolve(jar.replaceFirst("\\.jar$", ""));
      var file = folder.resolve(path.replaceFirst("^META-INF/", ""));
      Files.createDirectories(file.getParent());
      Files.write(file, content.readAllBytes());
    }
  }

  private void identify(String jar) {
    if (!jar.startsWith("org.tagmata.")) {
      libraries.stream()
          .filter(library -> library.jar().matcher(jar).lookingAt())
          .findFirst()
          .map(library -> jars.computeIfAbsent(library, any -> new TreeSet<>()))
          .orElse(unknown)
          .add(jar);
    }
  }

  private void writeIndex() throws IOException {
    var index =
        new StringBuilder(
            """
            Tagmata uses these libraries. Their code is unchanged, their sources are at their homes,
            and you may replace any of their jars. The licences are in this folder, and notices/ has
            the licence and notice files that each jar holds.
            """);
    for (var library : libraries.stream().filter(jars::containsKey).toList()) {
      index.append("\n" + library.name() + "\n  " + library.home() + "\n");
      index.append("  Licence: " + String.join(", ", library.licences()) + "\n");
      index.append(library.notice().isEmpty() ? "" : "  " + library.notice() + "\n");
      jars.get(library).forEach(jar -> index.append("    " + jar + "\n"));
      for (var licence : library.licences()) {
        if (!WITHOUT_CONDITIONS.contains(licence)) {
          var text = licence.equals("EPL-2.0") ? "LICENSE" : "releng/licences/texts/%s.txt";
          Files.write(
              out.resolve(licence + ".txt"),
              Files.readAllBytes(project.resolve(text.formatted(licence))));
        }
      }
    }
    Files.writeString(out.resolve("README.txt"), index);
  }
}
