package org.tagmata.dsl.lsp;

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
import org.tagmata.dsl.ide.ScriptAnalysis;
import org.tagmata.dsl.load.ScriptFile;
import org.tagmata.dsl.load.ScriptLoader;
import org.tagmata.dsl.syntax.TokenList;

/**
 * Holds the text of the documents that the client has open, and publishes their diagnostics shortly
 * after any of them changes.
 */
final class OpenDocuments {
  private static final long CHECK_DELAY_MS = 150;
  private static final Pattern FILE_URI = Pattern.compile("(?is)file:(?://([^/]*))?(/[^\\x00]*)");

  private final ScriptLoader savedFilesLoader;
  private final Map<String, String> texts = new ConcurrentHashMap<>();
  private final Set<String> changedUris = ConcurrentHashMap.newKeySet();
  private final ScheduledExecutorService checker = Executors.newSingleThreadScheduledExecutor();
  private @Nullable Future<?> pendingCheck;
  private volatile @Nullable LanguageClient client;

  OpenDocuments(ScriptLoader savedFilesLoader) {
    this.savedFilesLoader = savedFilesLoader;
  }

  void connect(LanguageClient editor) {
    client = editor;
  }

  void put(String uri, String text) {
    texts.put(uri, text);
    changedUris.add(uri);
    scheduleCheck();
  }

  void close(String uri) {
    texts.remove(uri);
    changedUris.add(uri);
    scheduleCheck();
  }

  /** Schedules a check, and postpones one that is still waiting. */
  void scheduleCheck() {
    if (pendingCheck != null) {
      pendingCheck.cancel(false);
    }
    pendingCheck = checker.schedule(this::checkChanged, CHECK_DELAY_MS, TimeUnit.MILLISECONDS);
  }

  void stop() {
    checker.shutdownNow();
  }

  /**
   * Returns a loader that reads open documents as the client has them, and other files as they are
   * saved.
   */
  ScriptLoader loader() {
    var unsaved = new HashMap<Path, String>();
    texts.forEach((uri, text) -> unsaved.put(path(uri), text));
    return savedFilesLoader.withUnsaved(unsaved);
  }

  ScriptAnalysis analysis(String uri) {
    return ScriptAnalysis.of(loader(), path(uri));
  }

  LspConverter converter(String uri) {
    String text = texts.get(uri);
    return new LspConverter(
        text == null
            ? ScriptFile.read(path(uri), savedFilesLoader.files()).syntax().tokens()
            : new TokenList(text));
  }

  /**
   * Returns the URI of a file. An open file keeps the client's own spelling, since clients compare
   * URIs as text.
   */
  String uri(Path file) {
    return texts.keySet().stream()
        .filter(uri -> path(uri).equals(file))
        .findFirst()
        .orElse(file.toUri().toString());
  }

  /**
   * Returns the file of a document. A document that has no file yet gets a name in the working
   * directory. The URI is decoded here because editors escape different characters, and {@link
   * java.net.URI} refuses some that they leave bare.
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

  private void checkChanged() {
    // An experiment may name any creature, but a creature depends on nothing.
    texts.keySet().stream()
        .filter(uri -> !ScriptFile.hasExtension(uri, ScriptFile.CREATURE))
        .forEach(changedUris::add);
    var editor = client;
    for (var uri : List.copyOf(changedUris)) {
      changedUris.remove(uri);
      if (editor != null) {
        publish(uri, editor);
      }
    }
  }

  private void publish(String uri, LanguageClient editor) {
    try {
      var params = new PublishDiagnosticsParams(uri, List.of());
      if (texts.containsKey(uri)) {
        var analysis = analysis(uri);
        var converter = new LspConverter(analysis.loaded().file().syntax().tokens());
        params.setDiagnostics(analysis.diagnostics().stream().map(converter::diagnostic).toList());
      }
      editor.publishDiagnostics(params);
    } catch (RuntimeException e) {
      editor.logMessage(new MessageParams(MessageType.Error, "cannot check " + uri + ": " + e));
    }
  }
}
