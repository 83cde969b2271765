package org.tagmata.cli.internal;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.catalog.Catalog;
import org.tagmata.core.catalog.Word;
import org.tagmata.core.catalog.WordKind;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/**
 * The {@code catalog} command, which lists the installed words of the language and their parameters.
 */
@Command(
    name = "catalog",
    description = "Lists the installed words of the language, with their parameters.",
    footer = {"  tagmata catalog measures", "  tagmata catalog servo"})
final class CatalogCommand implements Subcommand {
  @Parameters(
      arity = "0..1",
      paramLabel = "KIND|WORD",
      description = "Only one kind, such as neurons or searches, or one word.")
  private @Nullable String wanted;

  @Option(names = "--markdown", description = "Prints a reference page.")
  private boolean markdown;

  @Override
  public void run(Call call) {
    var catalog = Catalog.installed();
    catalog.faults().forEach(call::warn);
    var words = wanted == null ? catalog.words() : select(catalog, wanted);
    call.put("words", words.stream().map(CatalogPages::json).toList());
    call.println(markdown ? CatalogPages.markdown(words) : CatalogPages.text(words));
  }

  private static List<Word> select(Catalog catalog, String name) {
    var words =
        catalog.words().stream()
            .filter(
                word ->
                    name.equals(word.name())
                        || name.equals(word.kind().label())
                        || name.equals(CatalogPages.plural(word.kind())))
            .toList();
    var kinds = List.of(WordKind.values()).stream().map(CatalogPages::plural).toList();
    if (words.isEmpty()) {
      var known = new ArrayList<>(kinds);
      catalog.words().forEach(word -> known.add(word.name()));
      throw Failure.wrongCall(
          "the catalog has no kind or word '"
              + name
              + "'"
              + WrongCalls.guess(name, known, "; its kinds are " + String.join(", ", kinds)));
    }
    return words;
  }
}
