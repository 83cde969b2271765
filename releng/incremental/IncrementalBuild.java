import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.TreeSet;
import java.util.jar.JarFile;
import java.util.jar.Manifest;
import java.util.regex.Pattern;
import java.util.spi.ToolProvider;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/**
 * Brings a copy of a built product up to date without Maven. It compiles the bundles whose files
 * have changed, and those that require a bundle whose exported signatures have changed.
 *
 * <p>Its arguments are the project's folder, the product's folder, an empty folder for classes, and
 * the names of the changed bundles.
 */
final class IncrementalBuild {
  private static final Pattern OWN_BUNDLE = Pattern.compile("org\\.tagmata[a-z0-9.]*");

  private final Path bundles;
  private final Path plugins;
  private final Path scratch;
  private final Set<String> edited;

  /** Says, for each bundle that is up to date, whether those that require it must be compiled. */
  private final Map<String, Boolean> affectsDependents = new HashMap<>();

  private IncrementalBuild(String[] arguments) {
    bundles = Path.of(arguments[0], "bundles");
    plugins = Path.of(arguments[1], "plugins");
    scratch = Path.of(arguments[2]);
    edited = Set.copyOf(Arrays.asList(arguments).subList(3, arguments.length));
  }

  public static void main(String[] arguments) throws IOException {
    var build = new IncrementalBuild(arguments);
    for (var plugin : list(build.plugins)) {
      var name = OWN_BUNDLE.matcher(plugin.getFileName().toString());
      if (name.lookingAt()) {
        build.update(name.group());
      }
    }
  }

  /** Updates a bundle after those that it requires, and returns whether that affects others. */
  private boolean update(String name) throws IOException {
    if (!affectsDependents.containsKey(name)) {
      boolean affected = false;
      for (var required : requiredBundles(name)) {
        affected |= update(required);
      }
      if (affected || edited.contains(name)) {
        affected |= rebuild(name);
      }
      affectsDependents.put(name, affected);
    }
    return affectsDependents.get(name);
  }

  private List<String> requiredBundles(String name) throws IOException {
    try (var in = Files.newInputStream(bundles.resolve(name).resolve(JarFile.MANIFEST_NAME))) {
      var header = new Manifest(in).getMainAttributes().getValue("Require-Bundle");
      return OWN_BUNDLE
          .matcher(String.valueOf(header))
          .results()
          .map(each -> each.group())
          .toList();
    }
  }

  /** Replaces a bundle's content, and returns whether its exported signatures have changed. */
  private boolean rebuild(String name) throws IOException {
    System.err.println("Compiling " + name);
    var built =
        list(plugins).stream()
            .filter(each -> each.getFileName().toString().startsWith(name + "_"))
            .findAny()
            .orElseThrow();
    var content = scratch.resolve(name);
    assemble(bundles.resolve(name), built, content);
    if (Files.isDirectory(built)) {
      return replace(built, content);
    }
    try (var jar = FileSystems.newFileSystem(built)) {
      return replace(jar.getPath("/"), content);
    }
  }

  /** Compiles and copies what a bundle's {@code build.properties} names into one folder. */
  private void assemble(Path source, Path built, Path content) throws IOException {
    var properties = new Properties();
    try (InputStream in = Files.newInputStream(source.resolve("build.properties"))) {
      properties.load(in);
    }
    var classPath = new ArrayList<String>();
    for (var jar : filesUnder(plugins)) {
      if (jar.toString().endsWith(".jar") && !jar.equals(built)) {
        classPath.add(jar.toString());
      }
    }
    list(plugins).stream()
        .filter(each -> Files.isDirectory(each) && !each.equals(built))
        .forEach(folder -> classPath.add(folder.toString()));
    var options = new ArrayList<>(List.of("-d", content.toString()));
    options.addAll(List.of("-cp", String.join(File.pathSeparator, classPath)));
    options.addAll(List.of("--release=17", "-g", "-proc:none", "-nowarn", "-encoding", "UTF-8"));
    for (var folder : properties.getProperty("source..").split(",")) {
      var root = source.resolve(folder.strip());
      for (var file : filesUnder(root)) {
        if (file.toString().endsWith(".java")) {
          options.add(file.toString());
        } else {
          copy(file, root, content);
        }
      }
    }
    for (var included : properties.getProperty("bin.includes").split(",")) {
      if (!included.strip().equals(".")) {
        for (var file : filesUnder(source.resolve(included.strip()))) {
          copy(file, source, content);
        }
      }
    }
    var javac = ToolProvider.findFirst("javac").orElseThrow();
    if (javac.run(System.err, System.err, options.toArray(String[]::new)) != 0) {
      System.exit(1);
    }
  }

  /** The built manifest stays, since it has the full version under which the product lists it. */
  private static boolean replace(Path bundle, Path content) throws IOException {
    boolean changed = !exportedSignatures(bundle).equals(exportedSignatures(content));
    for (var file : filesUnder(bundle)) {
      if (!file.endsWith(JarFile.MANIFEST_NAME)) {
        Files.delete(file);
      }
    }
    for (var file : filesUnder(content)) {
      if (!file.endsWith(JarFile.MANIFEST_NAME)) {
        copy(file, content, bundle);
      }
    }
    return changed;
  }

  /** Lists what another bundle's classes can depend on, with the constants that they inline. */
  private static Set<String> exportedSignatures(Path bundle) throws IOException {
    var signatures = new TreeSet<String>();
    for (var file : filesUnder(bundle)) {
      if (file.toString().endsWith(".class")) {
        var type = new ClassNode();
        new ClassReader(Files.readAllBytes(file)).accept(type, ClassReader.SKIP_CODE);
        if (!type.name.contains("/internal/") && type.outerClass == null) {
          add(signatures, type.access, type.name, type.superName, type.interfaces);
          for (var field : type.fields) {
            add(
                signatures,
                field.access,
                type.name,
                field.name,
                field.desc,
                field.signature,
                field.value);
          }
          for (var method : type.methods) {
            // The two compilers differ in whether a canonical constructor has a generic signature.
            var generic = method.name.equals("<init>") ? null : method.signature;
            add(
                signatures,
                method.access,
                type.name,
                method.name,
                method.desc,
                generic,
                method.exceptions);
          }
        }
      }
    }
    return signatures;
  }

  private static void add(Set<String> signatures, int access, Object... parts) {
    if ((access & (Opcodes.ACC_PUBLIC | Opcodes.ACC_PROTECTED)) != 0
        && (access & Opcodes.ACC_SYNTHETIC) == 0) {
      int kind = access & (Opcodes.ACC_STATIC | Opcodes.ACC_ABSTRACT | Opcodes.ACC_INTERFACE);
      signatures.add(kind + Arrays.toString(parts));
    }
  }

  private static void copy(Path file, Path from, Path to) throws IOException {
    var target = to.resolve(from.relativize(file).toString());
    Files.createDirectories(target.getParent());
    Files.copy(file, target, StandardCopyOption.REPLACE_EXISTING);
  }

  private static List<Path> filesUnder(Path root) throws IOException {
    try (var paths = Files.walk(root)) {
      return paths.filter(Files::isRegularFile).sorted(Comparator.naturalOrder()).toList();
    }
  }

  private static List<Path> list(Path folder) throws IOException {
    try (var paths = Files.list(folder)) {
      return paths.sorted().toList();
    }
  }
}
