package org.tagmata.cli.internal;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

/** Writes a creature in the format that a file's extension names. */
@Command(
    name = "export",
    description = "Writes a creature to a file, in the format that its extension names.",
    footer = {
      "  tagmata export runs/walk-1 -o walker.creature",
      "  tagmata export runs/walk-1 --creature 42 -o ancestor.creature"
    })
final class ExportCommand implements Subcommand {
  @Mixin private SubjectOptions options = new SubjectOptions();

  @Option(
      names = {"-o", "--out"},
      required = true,
      paramLabel = "FILE",
      description = "Ends in .creature.")
  private Path out = Path.of("");

  /** The formats, by extension. */
  private Map<String, Format> formats() {
    var formats = new LinkedHashMap<String, Format>();
    formats.put(".creature", (call, subject, file) -> Files.writeString(file, subject.script()));
    return formats;
  }

  @Override
  public void run(Call call) throws IOException {
    var formats = formats();
    var extension =
        String.valueOf(out.getFileName()).replaceFirst("^.*(?=\\.)", "").toLowerCase(Locale.ROOT);
    var format = formats.get(extension);
    if (format == null) {
      throw Failure.wrongCall(
          "the name '%s' must end in one of %s".formatted(out, String.join(" ", formats.keySet())));
    }
    var subject = options.load(call);
    var file = Outputs.check(call, out, subject.inputs());
    Outputs.replace(call, file, aside -> format.write(call, subject, aside));
    call.put("file", file.normalize());
    call.put("format", extension.substring(1));
    call.put("creature", subject.id());
    call.println("Wrote " + call.shown(file));
  }

  /** One kind of file. */
  interface Format {
    /** Fills an empty file, which gets the user's name for it if all goes well. */
    void write(Call call, Subject subject, Path file) throws IOException;
  }
}
