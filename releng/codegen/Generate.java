import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import java.util.regex.Pattern;
import org.eclipse.emf.mwe2.launch.runtime.Mwe2Launcher;

/** Runs Generate.mwe2 if its inputs have changed, and fails if ANTLR has anything to say. */
final class Generate {
  private static final Path WORKFLOW = Path.of("Generate.mwe2");
  private static final Path MODEL = Path.of("../../bundles/org.tagmata.model");
  private static final Path DSL = Path.of("../../bundles/org.tagmata.dsl");
  private static final List<Path> INPUTS =
      List.of(
          WORKFLOW,
          Path.of("pom.xml"),
          MODEL.resolve("model/tagmata.ecore"),
          MODEL.resolve("model/tagmata.genmodel"),
          DSL.resolve("src/org/tagmata/dsl/internal/Tagmata.xtext"));
  private static final List<Path> STAMPS =
      List.of(MODEL.resolve("src-gen/.inputs"), DSL.resolve("src-gen/.inputs"));
  private static final Pattern ANTLR_COMPLAINT = Pattern.compile("(?m)^(warning|error)\\(\\d+\\)");

  private Generate() {}

  public static void main(String[] arguments) throws IOException, NoSuchAlgorithmException {
    var digest = MessageDigest.getInstance("SHA-256");
    for (Path input : INPUTS) {
      digest.update(Files.readAllBytes(input));
    }
    String inputs = HexFormat.of().formatHex(digest.digest());
    if (isCurrent(inputs)) {
      return;
    }
    for (Path stamp : STAMPS) {
      Files.deleteIfExists(stamp);
    }
    // ANTLR only prints an ambiguity, and then writes a parser that drops one of the readings.
    if (ANTLR_COMPLAINT.matcher(runWorkflow()).find()) {
      System.err.println("[ERROR] ANTLR found the faults above in Tagmata.xtext.");
      System.exit(1);
    }
    for (Path stamp : STAMPS) {
      Files.writeString(stamp, inputs);
    }
  }

  private static boolean isCurrent(String inputs) throws IOException {
    for (Path stamp : STAMPS) {
      if (!Files.exists(stamp) || !Files.readString(stamp).equals(inputs)) {
        return false;
      }
    }
    return true;
  }

  /** Returns what the workflow wrote to standard error. */
  private static String runWorkflow() {
    PrintStream console = System.err;
    var errors = new ByteArrayOutputStream();
    System.setErr(new PrintStream(errors, true, UTF_8));
    try {
      new Mwe2Launcher().run(new String[] {WORKFLOW.toUri().toString()});
    } finally {
      System.setErr(console);
      console.print(errors.toString(UTF_8));
    }
    return errors.toString(UTF_8);
  }
}
