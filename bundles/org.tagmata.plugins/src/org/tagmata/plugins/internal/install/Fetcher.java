package org.tagmata.plugins.internal.install;

import java.io.FileNotFoundException;
import java.io.IOException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.UnknownHostException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import java.util.zip.ZipException;
import java.util.zip.ZipFile;
import org.eclipse.core.runtime.URIUtil;
import org.tagmata.core.internal.plugins.Home;
import org.tagmata.core.internal.plugins.PluginException;

/**
 * Fetches the plug-in jars from what a user names: a jar, a zip, a folder or a p2 site, on this machine or on the web.
 */
public record Fetcher(Scratch scratch) {
  private static final int PATIENCE_MILLIS = 30_000;

  /**
   * Copies or downloads the jars at a file or an address into the temporary folder.
   * @param workingDirectory the folder against which a relative path is resolved
   */
  public List<Delivery> fetch(String given, Path directory) throws IOException {
    if (!given.matches("(?i)(file:|[a-z][a-z0-9+.-]+://).*")) {
      return local(directory.resolve(given).normalize());
    }
    try {
      var address = new URI(given);
      if ("file".equalsIgnoreCase(address.getScheme())) {
        return local(Path.of(address));
      }
      requireSafe(address);
      // The origin is stored and shown, so drop the user info and the query, which may hold a
      // password or a token.
      var origin = given.replaceFirst("//[^/]*@", "//").replaceFirst("[?#].*", "");
      return from(remote(address, origin), origin);
    } catch (URISyntaxException | IllegalArgumentException e) {
      throw new PluginException("'" + given + "' is no address: " + e.getMessage(), e);
    }
  }

  /**
   * Refuses an insecure address. A plug-in runs with the user's rights, so nobody must be able to change it in transit.
   */
  private static void requireSafe(URI address) throws PluginException {
    var scheme = address.getScheme();
    if (!"https".equalsIgnoreCase(scheme) && !Agent.isLocalWeb(address)) {
      throw new PluginException(
          "plug-ins are fetched over https only, not " + scheme + "; or install a downloaded file");
    }
  }

  private List<Delivery> local(Path path) throws IOException {
    if (!Files.exists(path)) {
      throw new NoSuchFileException(path.toString());
    } else if (Files.exists(path.resolve("plugin.xml"))) {
      throw new PluginException(
          path + " is a project; install the jar that 'tagmata plugin build' makes of it");
    }
    return from(Files.isDirectory(path) ? folder(path, path.toUri()) : file(path), path.toString());
  }

  private List<Path> remote(URI address, String origin) throws IOException {
    var download = scratch.newJar();
    boolean namesFile = String.valueOf(address.getPath()).matches("(?i).*\\.(jar|zip)");
    var connection = address.toURL().openConnection();
    connection.setConnectTimeout(PATIENCE_MILLIS);
    connection.setReadTimeout(PATIENCE_MILLIS);
    try {
      connection.connect();
    } catch (IOException e) {
      var why = e instanceof UnknownHostException ? "no such host" : e.getMessage();
      throw new PluginException("cannot reach " + origin + ": " + why, e);
    }
    try (var in = connection.getInputStream()) {
      if (Files.copy(in, download, StandardCopyOption.REPLACE_EXISTING)
          < connection.getContentLengthLong()) {
        throw new IOException("the server broke off");
      }
    } catch (IOException e) {
      // The address of a p2 site need not serve a page itself, so this is an error only for a file.
      if (namesFile) {
        var why = e instanceof FileNotFoundException ? "there is no such file" : e.getMessage();
        throw new PluginException("cannot download " + origin + ": " + why, e);
      }
    }
    return namesFile || isZip(download) ? file(download) : site(address);
  }

  private List<Path> file(Path file) throws IOException {
    if (isZip(file)) {
      try (var zip = FileSystems.newFileSystem(file)) {
        var top = zip.getPath("/");
        if (!Files.exists(top.resolve("META-INF/MANIFEST.MF"))) {
          var jars = folder(top, URIUtil.toJarURI(file.toUri(), null));
          if (!jars.isEmpty()) {
            return jars;
          }
        }
      }
    }
    return List.of(copy(file));
  }

  private List<Path> folder(Path top, URI asSite) throws IOException {
    if (Stream.of("content.jar", "content.xml", "compositeContent.jar", "compositeContent.xml")
        .anyMatch(index -> Files.exists(top.resolve(index)))) {
      return site(asSite);
    }
    var jars = new ArrayList<Path>();
    for (var jar : Home.archives(top)) {
      jars.add(copy(jar));
    }
    return jars;
  }

  private List<Path> site(URI address) throws IOException {
    try (var agent = Agent.at(Files.createTempDirectory(scratch.folder(), "p2"))) {
      return new Site(agent, address).download(scratch);
    }
  }

  /**
   * Copies a jar under a generated name, so that the names inside an archive cannot choose where it is written.
   */
  private Path copy(Path jar) throws IOException {
    var copy = scratch.newJar();
    try (var out = Files.newOutputStream(copy)) {
      Files.copy(jar, out);
    }
    return copy;
  }

  private static List<Delivery> from(List<Path> jars, String origin) throws PluginException {
    if (jars.isEmpty()) {
      throw new PluginException(origin + " holds no plug-in for Tagmata");
    }
    return jars.stream().map(jar -> new Delivery(jar, origin)).toList();
  }

  private static boolean isZip(Path file) throws IOException {
    try (var zip = new ZipFile(file.toFile())) {
      return zip.size() > 0;
    } catch (ZipException | NoSuchFileException e) {
      return false;
    }
  }
}
