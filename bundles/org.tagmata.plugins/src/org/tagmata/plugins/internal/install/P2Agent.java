package org.tagmata.plugins.internal.install;

import java.net.URI;
import java.nio.file.Path;
import java.util.Comparator;
import java.util.stream.Stream;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.core.runtime.IStatus;
import org.eclipse.equinox.internal.p2.repository.Transport;
import org.eclipse.equinox.internal.p2.transport.ecf.RepositoryTransport;
import org.eclipse.equinox.p2.core.IProvisioningAgent;
import org.eclipse.equinox.p2.core.IProvisioningAgentProvider;
import org.eclipse.equinox.p2.core.ProvisionException;
import org.eclipse.equinox.p2.repository.artifact.IArtifactRepositoryManager;
import org.eclipse.equinox.p2.repository.metadata.IMetadataRepositoryManager;
import org.tagmata.loader.OsgiFramework;
import org.tagmata.loader.PluginException;

/**
 * A p2 provisioning agent with a data folder of its own, so that p2 never writes into the product.
 */
public record P2Agent(IProvisioningAgent services) implements AutoCloseable {
  public static P2Agent open(Path folder) throws PluginException {
    var context = OsgiFramework.systemContext();
    var provider = context.getServiceReference(IProvisioningAgentProvider.class);
    try {
      var services = context.getService(provider).createAgent(folder.toUri());
      services.registerService(Transport.SERVICE_NAME, new LoopbackHttpTransport(services));
      return new P2Agent(services);
    } catch (ProvisionException e) {
      throw new PluginException("p2 cannot start: " + reason(e.getStatus()), e);
    }
  }

  /**
   * Returns whether an address is plain http to this machine, where nobody can intercept the
   * traffic.
   */
  static boolean isLoopbackHttp(URI address) {
    return "http".equalsIgnoreCase(address.getScheme())
        && String.valueOf(address.getHost()).matches("localhost|127(\\.\\d+){3}|\\[::1]");
  }

  IMetadataRepositoryManager metadata() {
    return services.getService(IMetadataRepositoryManager.class);
  }

  IArtifactRepositoryManager artifacts() {
    return services.getService(IArtifactRepositoryManager.class);
  }

  /**
   * Returns the most specific message in a tree of statuses, by following the most severe child at
   * each level.
   */
  public static String reason(IStatus status) {
    var cause = status.getException();
    while (cause != null && cause.getCause() != null) {
      cause = cause.getCause();
    }
    var detail = cause == null || cause.getMessage() == null ? "" : cause.getMessage();
    var suffix = status.getMessage().contains(detail) ? "" : " " + detail;
    return Stream.of(status.getChildren())
        .max(Comparator.comparingInt(IStatus::getSeverity))
        .map(P2Agent::reason)
        .orElse(status.getMessage() + suffix);
  }

  @Override
  public void close() {
    services.stop();
  }

  /**
   * Keeps plain http for loopback addresses. By default p2 rewrites all http to https, even for an
   * author who tries a site on their own machine.
   */
  private static final class LoopbackHttpTransport extends RepositoryTransport {
    LoopbackHttpTransport(IProvisioningAgent services) {
      super(services);
    }

    @Override
    public URI getSecureLocation(URI address) throws CoreException {
      return isLoopbackHttp(address) ? address : super.getSecureLocation(address);
    }
  }
}
