package org.tagmata.dsl.internal.lsp;

import java.io.File;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import org.eclipse.lsp4j.MessageParams;
import org.eclipse.lsp4j.MessageType;
import org.eclipse.lsp4j.PublishDiagnosticsParams;
import org.eclipse.lsp4j.services.LanguageClient;
import org.jspecify.annotations.Nullable;
import org.tagmata.dsl.internal.ide.Analysis;
import org.tagmata.dsl.internal.read.ScriptFile;
import org.tagmata.dsl.internal.read.Scripts;
import org.tagmata.dsl.internal.syntax.Tokens;

/**
 * Holds the text of the documents that the client has open, and publishes their diagnostics shortly after any of them changes.
 */
final class OpenScripts {
  private static final long PAUSE_MS = 150;
  private static final Pattern FILE_URI = Pattern.compile("(?is)file:(?://([^/]*))?(/[^\\x00]*)");

  private final Scripts saved;
  private final Map<String, String> texts = new ConcurrentHashMap<>();
  private final Set<String> changed = ConcurrentHashMap.newKeySet();
  private final ScheduledExecutorService checker = Executors.newSingleThreadScheduledExecutor();
  private @Nullable Future<?> pending;
  private volatile @Nullable LanguageClient client;

  OpenScripts(Scripts saved) {
    this.saved = saved;
  }

  void connect(LanguageClient listener) {
    client = listener;
  }

  void put(String uri, String text) {
    texts.put(uri, text);
    changed.add(uri);
    checkSoon();
  }

  void close(String uri) {
    texts.remove(uri);
    changed.add(uri);
    checkSoon();
  }

  /**
   * Schedules a check, and postpones one that is still waiting.
   */
  void checkSoon() {
    if (pending != null) {
      pending.cancel(false);
    }
    pending = checker.schedule(this::check, PAUSE_MS, TimeUnit.MILLISECONDS);
  }

  void stop() {
    checker.shutdownNow();
  }

  /**
   * Returns a loader that reads open documents as the client has them, and other files as they are saved.
   */
  Scripts scripts() {
    var unsaved = new HashMap<Path, String>();
    texts.forEach((uri, text) -> unsaved.put(path(uri), text));
    return new Scripts(saved.catalog(), saved.files().withUnsaved(unsaved));
  }

  Analysis analysis(String uri) {
    return Analysis.of(scripts(), path(uri));
  }

  Protocol protocol(String uri) {
    String text = texts.get(uri);
    return new Protocol(
        text == null
            ? ScriptFile.read(path(uri), saved.files()).syntax().tokens()
            : new Tokens(text));
  }

  /**
   * Returns the URI of a file. An open file keeps the client's own spelling, since clients compare URIs as text.
   */
  String uri(Path file) {
    return texts.keySet().stream()
        .filter(uri -> path(uri).equals(file))
        .findFirst()
        .orElse(file.toUri().toString());
  }

  /**
   * Returns the file of a document. A document that has no file yet gets a name in the working directory. The URI is decoded here because editors escape different characters, and {@link java.net.URI} refuses some that they leave bare.
   */
  static Path path(String uri) {
    var parts = FILE_URI.matcher(uri);
    var name = URLEncoder.encode(uri, StandardCharsets.UTF_8);
    if (parts.matches()) {
      var host =
          parts.group(1) == null || parts.group(1).matches("(?i)|localhost")
              ? ""
              : "//" + parts.group(1);
      var escaped =
          parts.group(2).replaceAll("%(?!\\p{XDigit}{2})|%(?=00)", "%25").replace("+", "%2B");
      name = host + URLDecoder.decode(escaped, StandardCharsets.UTF_8);
    }
    // Unlike Path.of, File reads "/c:/a" as Windows' "c:\a".
    return new File(name).toPath().toAbsolutePath().normalize();
  }

  private void check() {
    // An experiment may name any creature, but a creature depends on nothing.
    texts.keySet().stream().filter(uri -> !uri.endsWith(ScriptFile.CREATURE)).forEach(changed::add);
    var listener = client;
    for (var uri : List.copyOf(changed)) {
      changed.remove(uri);
      if (listener != null) {
        publish(uri, listener);
      }
    }
  }

  private void publish(String uri, LanguageClient listener) {
    try {
      var params = new PublishDiagnosticsParams(uri, List.of());
      if (texts.containsKey(uri)) {
        var analysis = analysis(uri);
        var protocol = new Protocol(analysis.loaded().file().syntax().tokens());
        params.setDiagnostics(analysis.diagnostics().stream().map(protocol::diagnostic).toList());
      }
      listener.publishDiagnostics(params);
    } catch (RuntimeException e) {
      listener.logMessage(new MessageParams(MessageType.Error, "cannot check " + uri + ": " + e));
    }
  }
}
