package org.tagmata.cli.internal;

import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.Map;
import java.util.Set;
import java.util.UUID;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.jar.JarOutputStream;
import java.util.jar.Manifest;
import java.util.zip.Deflater;
import org.eclipse.core.runtime.FileLocator;
import org.eclipse.equinox.app.IApplication;
import org.eclipse.equinox.app.IApplicationContext;
import org.osgi.framework.Bundle;
import org.osgi.framework.Constants;
import org.osgi.framework.FrameworkUtil;
import org.osgi.framework.wiring.BundleWiring;
import org.osgi.framework.wiring.FrameworkWiring;
import org.tagmata.core.internal.catalog.Contributions;
import org.tagmata.core.internal.plugins.Framework;

/**
 * Writes the class path on which {@link Main} runs, into the folder that {@code tagmata.cache}
 * names. The start script calls it once for each installation and JDK.
 *
 * <p>The path holds the bundles to which OSGi has wired the command line and the built-in words.
 * Signed jars are copied without their signatures, and folders are packed, because the JVM shares
 * the classes of neither. Several processes may do this at once, since all write the same.
 */
public final class ClassPathCache implements IApplication {
  /** An argument file for the {@code java} command. It is written last. */
  private static final String OPTIONS = "class-path.options";

  /** Its commands run in OSGi alone, so the path does without its large libraries. */
  private static final String PLUGINS = "org.tagmata.plugins";

  @Override
  public Object start(IApplicationContext context) throws IOException {
    var folder = Path.of(System.getProperty("tagmata.cache"));
    var jars = new ArrayList<String>();
    for (var bundle : bundles()) {
      jars.add(plainJar(bundle, folder).toString());
    }
    var quoted = String.join(File.pathSeparator, jars).replace("\\", "\\\\").replace("\"", "\\\"");
    var aside = aside(folder);
    Files.writeString(
        aside, "-cp \"" + quoted + "\"\n", Charset.forName(System.getProperty("native.encoding")));
    Files.move(aside, folder.resolve(OPTIONS), StandardCopyOption.ATOMIC_MOVE);
    return EXIT_OK;
  }

  @Override
  public void stop() {}

  /** Returns this bundle, those that declare words, and all that they cannot do without. */
  private static Set<Bundle> bundles() {
    var waiting = new ArrayDeque<Bundle>();
    waiting.add(FrameworkUtil.getBundle(ClassPathCache.class));
    for (var word : Contributions.readProduct().words()) {
      Framework.builtIn(word.plugin()).ifPresent(waiting::add);
    }
    Framework.context().getBundle().adapt(FrameworkWiring.class).resolveBundles(waiting);
    var found = new LinkedHashSet<Bundle>();
    while (!waiting.isEmpty()) {
      var bundle = waiting.remove();
      if (found.add(bundle) && !PLUGINS.equals(bundle.getSymbolicName())) {
        for (var wire : bundle.adapt(BundleWiring.class).getRequiredWires(null)) {
          if (!wire.getRequirement().getDirectives().containsKey(Constants.RESOLUTION_DIRECTIVE)) {
            waiting.add(wire.getProvider().getBundle());
          }
        }
      }
    }
    return found;
  }

  private static Path plainJar(Bundle bundle, Path folder) throws IOException {
    var source = FileLocator.getBundleFileLocation(bundle).orElseThrow().toPath().toAbsolutePath();
    var aside = aside(folder);
    if (Files.isDirectory(source)) {
      pack(source, aside);
    } else if (bundle.findEntries("META-INF", "*.SF", false) != null) {
      try (var archive = FileSystems.newFileSystem(source, Map.of())) {
        pack(archive.getPath("/"), aside);
      }
    } else {
      return source;
    }
    // The JVM trusts its shared classes only while each jar keeps its size and its date.
    Files.setLastModifiedTime(aside, FileTime.fromMillis(1_000_000_000_000L));
    var jar = folder.resolve(bundle.getSymbolicName() + ".jar");
    return Files.move(aside, jar, StandardCopyOption.ATOMIC_MOVE);
  }

  /** Packs a bundle's files, without its signature and without the jars inside it. */
  private static void pack(Path root, Path jar) throws IOException {
    Manifest manifest;
    try (var in = Files.newInputStream(root.resolve(JarFile.MANIFEST_NAME))) {
      manifest = new Manifest(in);
    }
    manifest.getEntries().clear();
    try (var files = Files.walk(root);
        var out =
            new JarOutputStream(new BufferedOutputStream(Files.newOutputStream(jar)), manifest)) {
      out.setLevel(Deflater.NO_COMPRESSION);
      for (var file : files.filter(Files::isRegularFile).sorted().toList()) {
        var name = root.relativize(file).toString().replace(File.separatorChar, '/');
        if (!name.matches("META-INF/[^/]*|.*\\.jar")) {
          out.putNextEntry(new JarEntry(name));
          Files.copy(file, out);
        }
      }
    }
  }

  private static Path aside(Path folder) {
    return folder.resolve(UUID.randomUUID() + ".part");
  }
}
