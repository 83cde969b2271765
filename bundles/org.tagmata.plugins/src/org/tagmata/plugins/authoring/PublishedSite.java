package org.tagmata.plugins.authoring;

import java.io.File;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.core.runtime.NullProgressMonitor;
import org.eclipse.equinox.p2.core.ProvisionException;
import org.eclipse.equinox.p2.metadata.IInstallableUnit;
import org.eclipse.equinox.p2.metadata.MetadataFactory;
import org.eclipse.equinox.p2.metadata.MetadataFactory.InstallableUnitDescription;
import org.eclipse.equinox.p2.metadata.Version;
import org.eclipse.equinox.p2.metadata.VersionRange;
import org.eclipse.equinox.p2.publisher.IPublisherAction;
import org.eclipse.equinox.p2.publisher.IPublisherInfo;
import org.eclipse.equinox.p2.publisher.Publisher;
import org.eclipse.equinox.p2.publisher.PublisherInfo;
import org.eclipse.equinox.p2.publisher.eclipse.BundlesAction;
import org.eclipse.equinox.p2.publisher.eclipse.FeaturesAction;
import org.tagmata.loader.ExternalPlugin;
import org.tagmata.loader.PluginException;
import org.tagmata.loader.PluginIdentity;
import org.tagmata.plugins.internal.install.P2Agent;
import org.tagmata.plugins.internal.install.TemporaryFolder;

/** A p2 update site that holds one built plug-in, both as a folder and as a zip. */
public record PublishedSite(Path folder, Path zip) {
  /**
   * Writes the site into the project's output folder. The plug-in is wrapped in one feature and one
   * category, because those are what Install New Software lists.
   */
  public static PublishedSite publish(PluginProject project, ExternalPlugin plugin)
      throws IOException {
    var identity = plugin.identity();
    var folder = project.outputFolder().resolve("site");
    TemporaryFolder.deleteRecursively(folder);
    try (var scratch = TemporaryFolder.create();
        var agent = P2Agent.open(scratch.folder().resolve("p2"))) {
      var title = identity.title().isEmpty() ? identity.name() : identity.title();
      var feature =
          new ReproducibleArchive()
              .add("feature.xml", featureXml(plugin, title))
              .writeTo(scratch.folder().resolve("feature.jar"));
      var info = new PublisherInfo();
      var site = folder.toUri();
      info.setArtifactOptions(IPublisherInfo.A_INDEX | IPublisherInfo.A_PUBLISH);
      info.setArtifactRepository(
          Publisher.createArtifactRepository(agent.services(), site, title, false));
      info.setMetadataRepository(
          Publisher.createMetadataRepository(agent.services(), site, title, false, false));
      var actions =
          new IPublisherAction[] {
            new BundlesAction(new File[] {plugin.source().file().toFile()}),
            new FeaturesAction(new File[] {feature.toFile()})
          };
      var status = new Publisher(info).publish(actions, new NullProgressMonitor());
      if (status.matches(IStatus.ERROR)) {
        throw new ProvisionException(status);
      }
      info.getMetadataRepository().addInstallableUnits(List.of(category(identity)));
    } catch (ProvisionException e) {
      throw new PluginException("cannot make the site: " + P2Agent.reason(e.getStatus()), e);
    }
    var zip = project.outputFolder().resolve(identity.name() + "-site.zip");
    return new PublishedSite(
        folder, new ReproducibleArchive().addAllBelow(folder, file -> true).writeTo(zip));
  }

  private static String featureXml(ExternalPlugin plugin, String title) {
    var identity = plugin.identity();
    return """
        <?xml version="1.0" encoding="UTF-8"?>
        <feature id="%1$s.feature" version="%2$s" label="%3$s">
          <description>Adds the %4$s.</description>
          <plugin id="%1$s" version="%2$s" unpack="false"/>
        </feature>
        """
        .formatted(identity.name(), identity.version(), escapeXml(title), plugin.describeWords());
  }

  private static IInstallableUnit category(PluginIdentity identity) {
    var version = Version.create(identity.version().toString());
    var unit = new InstallableUnitDescription();
    unit.setId(identity.name() + ".category");
    unit.setVersion(version);
    Map.of(
            IInstallableUnit.PROP_NAME, "Plug-ins for Tagmata",
            InstallableUnitDescription.PROP_TYPE_CATEGORY, "true")
        .forEach(unit::setProperty);
    var namespace = IInstallableUnit.NAMESPACE_IU_ID;
    unit.addProvidedCapabilities(
        List.of(MetadataFactory.createProvidedCapability(namespace, unit.getId(), version)));
    var exactly = new VersionRange(version, true, version, true);
    unit.addRequirements(
        List.of(
            MetadataFactory.createRequirement(
                namespace,
                identity.name() + ".feature.feature.group",
                exactly,
                null,
                false,
                false)));
    return MetadataFactory.createInstallableUnit(unit);
  }

  private static String escapeXml(String text) {
    return text.replace("&", "&amp;").replace("<", "&lt;").replace("\"", "&quot;");
  }
}
