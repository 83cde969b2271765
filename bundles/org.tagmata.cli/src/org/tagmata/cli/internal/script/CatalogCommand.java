package org.tagmata.cli.internal.script;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tagmata.cli.internal.call.CommandCall;
import org.tagmata.cli.internal.call.CommandFailure;
import org.tagmata.cli.internal.call.Subcommand;
import org.tagmata.cli.internal.call.UsageErrors;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.core.catalog.Word;
import org.tagmata.core.catalog.WordKind;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * The {@code catalog} command, which lists the installed words of the language and their
 * parameters.
 */
@Command(
    name = "catalog",
    description = "Lists the installed words of the language, with their parameters.",
    footer = {"  tagmata catalog measures", "  tagmata catalog servo"})
public final class CatalogCommand implements Subcommand {
  @Parameters(
      arity = "0..1",
      paramLabel = "KIND|WORD",
      description = "Only one kind, such as neurons or searches, or one word.")
  private @Nullable String kindOrWord;

  @Option(names = "--markdown", description = "Prints a reference page.")
  private boolean markdown;

  @Override
  public void run(CommandCall call) {
    var catalog = Catalog.installed();
    catalog.faults().forEach(call::warn);
    var words = kindOrWord == null ? catalog.words() : select(catalog, kindOrWord);
    call.put("words", words.stream().map(CatalogListing::json).toList());
    call.println(markdown ? CatalogListing.markdown(words) : CatalogListing.text(words));
  }

  private static List<Word> select(Catalog catalog, String name) {
    var words =
        catalog.words().stream()
            .filter(
                word ->
                    name.equals(word.name())
                        || name.equals(word.kind().label())
                        || name.equals(CatalogListing.plural(word.kind())))
            .toList();
    var kinds = List.of(WordKind.values()).stream().map(CatalogListing::plural).toList();
    if (words.isEmpty()) {
      var known = new ArrayList<>(kinds);
      catalog.words().forEach(word -> known.add(word.name()));
      throw CommandFailure.usage(
          "the catalog has no kind or word '"
              + name
              + "'"
              + UsageErrors.suggestion(name, known, "; its kinds are " + String.join(", ", kinds)));
    }
    return words;
  }
}
