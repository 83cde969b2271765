package org.tagmata.ui.tests;

import static org.junit.jupiter.api.Assertions.assertArrayEquals;
import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Map;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.equinox.p2.core.ProvisionException;
import org.eclipse.equinox.p2.engine.IEngine;
import org.eclipse.equinox.p2.engine.IProfileRegistry;
import org.eclipse.equinox.p2.engine.ProvisioningContext;
import org.eclipse.equinox.p2.query.QueryUtil;
import org.eclipse.equinox.p2.repository.metadata.IMetadataRepositoryManager;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.core.catalog.WordKind;
import org.tagmata.loader.ExternalPlugin;
import org.tagmata.loader.PluginInstallation;
import org.tagmata.plugins.install.P2Profile;
import org.tagmata.plugins.install.PluginInstaller;

/**
 * Tests every way of installing a new project's plug-in, and the message for each way in which its
 * jar can be faulty.
 */
class PluginInstallTest {
  private static final String JAR = "sway/build/sway.jar";
  private static final String MANIFEST = "META-INF/MANIFEST.MF";
  private static final String CORE = "Require-Bundle: org.tagmata.core";

  private CommandLineUser user;

  @BeforeEach
  void build(@TempDir Path folder) {
    user = new CommandLineUser(folder);
    user.run("plugin new sway", 0);
    user.run("plugin build sway --skip-tests", 0);
  }

  @AfterEach
  void leave() {
    user.close();
  }

  @Test
  void aJarAZipAndASiteInstallFromFilesAndFromAServer() throws IOException {
    user.run("plugin build sway --skip-tests --site", 0);
    var server = serve(user.file("sway/build"));
    try {
      var web = "http://127.0.0.1:" + server.getAddress().getPort() + "/";
      for (var base : List.of("sway/build/", web)) {
        for (var source : List.of("sway.jar", "sway-site.zip", "site")) {
          user.run("plugin install " + base + source, 0, "measure sway", "with your rights");
          user.run("plugin list", 0, "sway 1.0.0.", base + source);
          user.run("check sway/example", 0);
          user.run("plugin remove sway", 0);
          user.run("check sway/example", 1, "no measure 'sway'");
        }
      }
      user.run("plugin install " + web + "gone.jar", 1, "no such file");
      user.run("plugin install " + web + "gone", 1, "no p2 site");
      user.run("plugin install " + web.replace("http", "ftp") + "sway.jar", 1, "https only");

      try (var jars = Files.list(user.file("sway/build/site/plugins"))) {
        var published = jars.findAny().orElseThrow();
        Files.copy(
            corruptedJar("plugin.xml", "leans", "tilts"),
            published,
            StandardCopyOption.REPLACE_EXISTING);
      }
      user.run("plugin install " + web + "site", 1, "cannot download sway");
    } finally {
      server.stop(0);
    }
  }

  @Test
  void aFaultyJarIsRefusedWithItsCauseAndTheInstalledOneStays() throws IOException {
    user.run("plugin install " + JAR, 0);
    user.write("text.jar", "hello");
    user.run("plugin install text.jar", 1, "text.jar", "not a jar");
    user.run("plugin install sway", 1, "is a project");
    assertRefused("it is not a plug-in", MANIFEST, "Bundle-SymbolicName", "Other");
    assertRefused("not letters and digits", MANIFEST, "Name: sway;", "Name: ../sway;");
    assertRefused(
        "it needs com.example.maths, which is not installed",
        MANIFEST,
        CORE,
        "Require-Bundle: com.example.maths,\n org.tagmata.core");
    assertRefused(
        "the package com.example.maths",
        MANIFEST,
        CORE,
        "Import-Package: com.example.maths\n" + CORE);
    assertRefused(
        "another version of Tagmata's API: it needs org.tagmata.core 2.0.0 or later, before 3.0.0",
        MANIFEST,
        "[1.0.0,2.0.0)",
        "[2.0.0,3.0.0)");
    assertRefused("it needs Java 99", MANIFEST, "JavaSE-17", "JavaSE-99");
    assertRefused("taken by a part of Tagmata", MANIFEST, "Name: sway;", "Name: org.tagmata.core;");
    assertRefused(
        "'sway' is left out: that name is taken by sway", MANIFEST, "Name: sway;", "Name: a;");
    assertRefused("taken by org.tagmata.fitness", "plugin.xml", "\"sway\"", "\"distance\"");
    assertRefused("taken by org.tagmata.core", "plugin.xml", "\"sway\"", "\"sqrt\"");
    assertRefused("is not in the plug-in", "plugin.xml", "SwayMeasure", "Gone");
    assertRefused("must be org.tagmata.core.measures", "plugin.xml", ".measures", ".mesures");
    assertRefused("plugin.xml is invalid", "plugin.xml", "</plugin>", "");
    assertRefused("adds no words", "plugin.xml", "org.tagmata.core.measures", "com.example.other");
    assertArrayEquals(
        Files.readAllBytes(user.file(JAR)),
        Files.readAllBytes(user.file("my home/plugins/sway.jar")));
    user.run("catalog sway", 0, "From the plug-in sway.");
    user.run("simulate sway/example/sway.experiment", 0, "sway");
  }

  @Test
  void dropinsAreLoadedAndABrokenOneHarmsNoOther() throws IOException {
    user.write("my home/dropins/broken.jar", "hello");
    Files.createDirectories(user.file("my home/dropins/site/plugins"));
    Files.copy(user.file(JAR), user.file("my home/dropins/site/plugins/sway_1.jar"));
    PluginInstallation.refresh();
    user.run("check sway/example", 0, "broken.jar is left out");
    user.run("plugin remove sway", 1, "delete", "sway_1.jar");
    Files.delete(user.file("my home/dropins/site/plugins/sway_1.jar"));
    PluginInstallation.refresh();
    assertTrue(Catalog.installed().find(WordKind.MEASURE, "sway").isEmpty());
  }

  /** Takes the steps of Help &gt; Install New Software, without its wizard. */
  @Test
  void aPlanThatP2MadeIsInstalledIntoTheUsersFolder() throws IOException, ProvisionException {
    user.run("plugin build sway --skip-tests --site", 0);
    var site = user.file("sway/build/site").toUri();
    var profile = P2Profile.create(PluginInstaller.ofUser());
    var agent = profile.agent();
    try {
      var context = new ProvisioningContext(agent);
      context.setArtifactRepositories(site);
      var registered = agent.getService(IProfileRegistry.class).getProfile(P2Profile.ID);
      var plan = agent.getService(IEngine.class).createPlan(registered, context);
      agent
          .getService(IMetadataRepositoryManager.class)
          .loadRepository(site, null)
          .query(QueryUtil.createIUAnyQuery(), null)
          .forEach(plan::addInstallableUnit);

      var installed = profile.install(plan, context, new NullProgressMonitor());

      assertEquals(List.of("sway"), installed.stream().map(ExternalPlugin::name).toList());
      user.run("check sway/example", 0);
    } finally {
      agent.stop();
    }
  }

  @Test
  void aLibraryComesAndGoesWithThePluginThatNeedsIt() throws IOException {
    Files.createDirectories(user.file("both"));
    Files.copy(
        corruptedJar(MANIFEST, CORE, "Require-Bundle: maths,\n org.tagmata.core"),
        user.file("both/sway.jar"));
    try (var jar = FileSystems.newFileSystem(user.file("both/maths.jar"), Map.of("create", true))) {
      Files.createDirectory(jar.getPath("META-INF"));
      Files.writeString(
          jar.getPath(MANIFEST), "Bundle-ManifestVersion: 2\nBundle-SymbolicName: maths\n");
    }
    user.run("plugin install both", 0);
    user.run("plugin remove maths", 1, "maths stays", "sway: it needs maths");
    assertEquals(
        List.of("maths", "sway"),
        PluginInstallation.current().plugins().stream().map(ExternalPlugin::name).toList());
    user.run("plugin remove sway", 0, "Removed maths");
    user.run("plugin list", 0, "No plug-ins");
  }

  @Test
  void aBuildRepeatsItselfAndSaysWhereItsErrorsAre() throws IOException {
    var first = Files.readAllBytes(user.file(JAR));
    var printed = user.run("plugin build sway --skip-tests", 0);
    assertTrue(printed.strip().endsWith(user.file(JAR).toString()), printed);
    assertArrayEquals(first, Files.readAllBytes(user.file(JAR)));

    user.edit("sway/src/sway/SwayMeasure.java", "trial.end()", "trial.stop()");
    user.run("plugin build sway", 1, "sway/src/sway/SwayMeasure.java:35:12: error:", "stop()");
    assertFalse(Files.exists(user.file(JAR)));
    user.run("plugin new sway", 1, "exists already");
    user.run("plugin new my-measure", 2, "myMeasure");
    user.run("plugin new distance", 2, "org.tagmata.fitness");
  }

  private void assertRefused(String cause, String entry, String old, String replacement)
      throws IOException {
    user.run("plugin install " + corruptedJar(entry, old, replacement).getFileName(), 1, cause);
  }

  /** Returns a copy of the built jar with one text in one entry replaced. */
  private Path corruptedJar(String entry, String old, String replacement) throws IOException {
    var copy =
        Files.copy(user.file(JAR), user.file("spoilt.jar"), StandardCopyOption.REPLACE_EXISTING);
    try (var jar = FileSystems.newFileSystem(copy)) {
      var text = Files.readString(jar.getPath(entry));
      assertTrue(text.contains(old), old);
      Files.writeString(jar.getPath(entry), text.replace(old, replacement));
    }
    return copy;
  }

  private static HttpServer serve(Path folder) throws IOException {
    var server = HttpServer.create(new InetSocketAddress(InetAddress.getByName("127.0.0.1"), 0), 0);
    server.createContext(
        "/",
        exchange -> {
          var file = folder.resolve(exchange.getRequestURI().getPath().substring(1));
          boolean body = Files.isRegularFile(file) && exchange.getRequestMethod().equals("GET");
          exchange.sendResponseHeaders(
              Files.isRegularFile(file) ? 200 : 404, body ? Files.size(file) : -1);
          if (body) {
            Files.copy(file, exchange.getResponseBody());
          }
          exchange.close();
        });
    server.start();
    return server;
  }
}
