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
import org.tagmata.loader.PluginException;
import org.tagmata.loader.PluginFolders;

/**
 * Fetches the plug-in jars from what a user names: a jar, a zip, a folder or a p2 site, on this
 * machine or on the web.
 */
public record PluginFetcher(TemporaryFolder scratch) {
  private static final int TIMEOUT_MILLIS = 30_000;

  /**
   * Copies or downloads the jars at a file or an address into the temporary folder.
   *
   * @param workingDirectory the folder against which a relative path is resolved
   */
  public List<FetchedJar> fetch(String fileOrAddress, Path workingDirectory) throws IOException {
    if (!fileOrAddress.matches("(?i)(file:|[a-z][a-z0-9+.-]+://).*")) {
      return fetchLocal(workingDirectory.resolve(fileOrAddress).normalize());
    }
    try {
      var address = new URI(fileOrAddress);
      if ("file".equalsIgnoreCase(address.getScheme())) {
        return fetchLocal(Path.of(address));
      }
      requireSecure(address);
      // The origin is stored and shown, so drop the user info and the query, which may hold a
      // password or a token.
      var origin = fileOrAddress.replaceFirst("//[^/]*@", "//").replaceFirst("[?#].*", "");
      return withOrigin(fetchRemote(address, origin), origin);
    } catch (URISyntaxException | IllegalArgumentException e) {
      throw new PluginException(
          "'" + fileOrAddress + "' is not a valid address: " + e.getMessage(), e);
    }
  }

  /**
   * Refuses an insecure address. A plug-in runs with the user's rights, so nobody must be able to
   * change it in transit.
   */
  private static void requireSecure(URI address) throws PluginException {
    var scheme = address.getScheme();
    if (!"https".equalsIgnoreCase(scheme) && !P2Agent.isLoopbackHttp(address)) {
      throw new PluginException(
          "plug-ins are fetched over https only, not " + scheme + "; or install a downloaded file");
    }
  }

  private List<FetchedJar> fetchLocal(Path path) throws IOException {
    if (!Files.exists(path)) {
      throw new NoSuchFileException(path.toString());
    } else if (Files.exists(path.resolve("plugin.xml"))) {
      throw new PluginException(
          path + " is a project; install the jar that 'tagmata plugin build' makes of it");
    }
    return withOrigin(
        Files.isDirectory(path) ? jarsInFolder(path, path.toUri()) : jarsInFile(path),
        path.toString());
  }

  private List<Path> fetchRemote(URI address, String origin) throws IOException {
    var download = scratch.newJar();
    boolean namesFile = String.valueOf(address.getPath()).matches("(?i).*\\.(jar|zip)");
    var connection = address.toURL().openConnection();
    connection.setConnectTimeout(TIMEOUT_MILLIS);
    connection.setReadTimeout(TIMEOUT_MILLIS);
    try {
      connection.connect();
    } catch (IOException e) {
      var reason = e instanceof UnknownHostException ? "no such host" : e.getMessage();
      throw new PluginException("cannot reach " + origin + ": " + reason, e);
    }
    try (var in = connection.getInputStream()) {
      if (Files.copy(in, download, StandardCopyOption.REPLACE_EXISTING)
          < connection.getContentLengthLong()) {
        throw new IOException("the download was cut short");
      }
    } catch (IOException e) {
      // The address of a p2 site need not serve a page itself, so this is an error only for a file.
      if (namesFile) {
        var reason = e instanceof FileNotFoundException ? "there is no such file" : e.getMessage();
        throw new PluginException("cannot download " + origin + ": " + reason, e);
      }
    }
    return namesFile || isZip(download) ? jarsInFile(download) : jarsInSite(address);
  }

  private List<Path> jarsInFile(Path file) throws IOException {
    if (isZip(file)) {
      try (var zip = FileSystems.newFileSystem(file)) {
        var root = zip.getPath("/");
        if (!Files.exists(root.resolve("META-INF/MANIFEST.MF"))) {
          var jars = jarsInFolder(root, URIUtil.toJarURI(file.toUri(), null));
          if (!jars.isEmpty()) {
            return jars;
          }
        }
      }
    }
    return List.of(copyToTemporary(file));
  }

  private List<Path> jarsInFolder(Path root, URI asSite) throws IOException {
    if (Stream.of("content.jar", "content.xml", "compositeContent.jar", "compositeContent.xml")
        .anyMatch(index -> Files.exists(root.resolve(index)))) {
      return jarsInSite(asSite);
    }
    var jars = new ArrayList<Path>();
    for (var jar : PluginFolders.findArchives(root)) {
      jars.add(copyToTemporary(jar));
    }
    return jars;
  }

  private List<Path> jarsInSite(URI address) throws IOException {
    try (var agent = P2Agent.open(Files.createTempDirectory(scratch.folder(), "p2"))) {
      return new P2Site(agent, address).download(scratch);
    }
  }

  /**
   * Copies a jar under a generated name, so that the names inside an archive cannot choose where it
   * is written.
   */
  private Path copyToTemporary(Path jar) throws IOException {
    var copy = scratch.newJar();
    try (var out = Files.newOutputStream(copy)) {
      Files.copy(jar, out);
    }
    return copy;
  }

  private static List<FetchedJar> withOrigin(List<Path> jars, String origin)
      throws PluginException {
    if (jars.isEmpty()) {
      throw new PluginException(origin + " holds no plug-in for Tagmata");
    }
    return jars.stream().map(jar -> new FetchedJar(jar, origin)).toList();
  }

  private static boolean isZip(Path file) throws IOException {
    try (var zip = new ZipFile(file.toFile())) {
      return zip.size() > 0;
    } catch (ZipException | NoSuchFileException e) {
      return false;
    }
  }
}
