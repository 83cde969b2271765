package org.tagmata.dsl.load;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.Locale;
import java.util.Optional;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.failure.ModelLocation;
import org.tagmata.dsl.syntax.ParsedScript;
import org.tagmata.dsl.syntax.SyntaxError;
import org.tagmata.dsl.syntax.SyntaxLimits;
import org.tagmata.dsl.syntax.TextSpan;
import org.tagmata.model.ModelPackage;
import org.tagmata.model.Named;
import org.tagmata.model.Script;

/**
 * One script file that has been read and parsed, but not checked. Callers must not change its
 * model.
 */
public final class ScriptFile {
  /** The extension of a file that holds a creature. */
  public static final String CREATURE = ".creature";

  /** The extension of a file that holds an experiment. */
  public static final String EXPERIMENT = ".experiment";

  private final Path path;
  private final byte[] bytes;
  private final ParsedScript syntax;

  private ScriptFile(Path path, byte[] bytes, ParsedScript syntax) {
    this.path = path;
    this.bytes = bytes;
    this.syntax = syntax;
  }

  /** Parses text as if the given file held it. */
  public static ScriptFile parse(Path path, String text) {
    return new ScriptFile(path, text.getBytes(StandardCharsets.UTF_8), ParsedScript.parse(text));
  }

  /**
   * Reads and parses a file. A failure to read it is not thrown, but becomes its {@link #error}.
   */
  public static ScriptFile read(Path path, ScriptFileSystem files) {
    if (files.isFolder(path)) {
      return new ScriptFile(
          path, new byte[0], ParsedScript.unreadable("this is a folder, not a script"));
    }
    try {
      byte[] bytes = files.read(path);
      return new ScriptFile(path, bytes, decodeAndParse(bytes));
    } catch (IOException e) {
      return new ScriptFile(path, new byte[0], ParsedScript.unreadable(describeReadFailure(e)));
    }
  }

  /** Returns a file's name without its extension. */
  public static String stem(Path file) {
    return String.valueOf(file.getFileName()).replaceFirst("(?<=.)\\.[^.]*$", "");
  }

  /** Returns whether a file's name ends in an extension, ignoring case. */
  public static boolean hasExtension(Path file, String extension) {
    return hasExtension(file.toString(), extension);
  }

  /** Returns whether a name ends in an extension, ignoring case. */
  public static boolean hasExtension(String name, String extension) {
    return name.toLowerCase(Locale.ROOT).endsWith(extension);
  }

  /** Returns whether a file has the {@linkplain #isScriptName name of a script}. */
  public static boolean isScript(Path file) {
    return isScriptName(file.toString());
  }

  /** Returns whether a name ends in the extension of a creature or an experiment, ignoring case. */
  public static boolean isScriptName(String name) {
    return hasExtension(name, CREATURE) || hasExtension(name, EXPERIMENT);
  }

  /** Returns the path by which the file was read. */
  public Path path() {
    return path;
  }

  /** Returns a copy of the bytes, exactly as they were read. */
  public byte[] bytes() {
    return bytes.clone();
  }

  /** Returns the encoding that is detected in the bytes. */
  public TextEncoding encoding() {
    return TextEncoding.detect(bytes);
  }

  /** Returns the decoded text, which is empty if the file could not be read. */
  public String text() {
    return syntax.tokens().text();
  }

  /** Returns the result of parsing the text. */
  public ParsedScript syntax() {
    return syntax;
  }

  /** Returns the model, which is complete only if there is no {@link #error}. */
  public Script script() {
    return syntax.script();
  }

  /** Returns why the file could not be read or parsed, if it could not. */
  public Optional<SourceDiagnostic> error() {
    return Optional.ofNullable(syntax.error()).map(syntaxError -> diagnostic(true, syntaxError));
  }

  /** Returns whether an element belongs to this file's model. */
  public boolean contains(EObject element) {
    return EcoreUtil.getRootContainer(element) == script();
  }

  /**
   * Returns the span of a location in this file's model. For a whole declaration, that is its name.
   */
  public TextSpan span(ModelLocation location) {
    var element = location.element();
    var feature = location.feature();
    var exact =
        feature == null
            ? Optional.<TextSpan>empty()
            : ParsedScript.span(element, feature, location.index());
    return exact
        .or(
            () ->
                element instanceof Named
                    ? ParsedScript.span(element, ModelPackage.Literals.NAMED__NAME, -1)
                    : Optional.empty())
        .or(() -> ParsedScript.span(element))
        .orElse(new TextSpan(0, 0));
  }

  SourceDiagnostic diagnostic(boolean error, SyntaxError syntaxError) {
    return diagnostic(error, syntaxError.span(), syntaxError.message(), syntaxError.replacement());
  }

  /** Returns a diagnostic at a span of this file, with its line and column. */
  public SourceDiagnostic diagnostic(
      boolean error, TextSpan span, String message, @Nullable String replacement) {
    int line = syntax.tokens().lineAtOffset(span.offset());
    String before = text().substring(syntax.tokens().lineStart(line), span.offset());
    String composed = Normalizer.normalize(before, Normalizer.Form.NFC);
    int column = composed.codePointCount(0, composed.length()) + 1;
    return new SourceDiagnostic(
        path, error, line, column, span.offset(), span.length(), message, replacement);
  }

  static String describeReadFailure(IOException e) {
    if (e instanceof NoSuchFileException) {
      return "there is no such file";
    }
    if (e instanceof AccessDeniedException) {
      return "there is no permission to read this";
    }
    return "this cannot be read: "
        + (e instanceof FileSystemException failure ? failure.getReason() : e.getMessage());
  }

  private static ParsedScript decodeAndParse(byte[] bytes) {
    if (bytes.length > SyntaxLimits.MAX_FILE_BYTES) {
      return ParsedScript.unreadable(SyntaxLimits.TOO_LARGE);
    }
    var encoding = TextEncoding.detect(bytes);
    // Formatting would write the damaged bytes back as question marks.
    return encoding.roundTrips(bytes)
        ? ParsedScript.parse(encoding.decode(bytes))
        : ParsedScript.unreadable(
            "the file is marked as %s but has other bytes; save it again as UTF-8"
                .formatted(encoding.charset()));
  }
}
