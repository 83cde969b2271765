package org.tagmata.dsl.internal.ide;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.tagmata.core.catalog.Parameter;
import org.tagmata.core.catalog.Word;
import org.tagmata.core.catalog.WordKind;
import org.tagmata.dsl.internal.ide.Proposal.Kind;
import org.tagmata.dsl.internal.read.CreatureFiles;
import org.tagmata.dsl.internal.read.ScriptFile;
import org.tagmata.dsl.internal.read.Scripts;
import org.tagmata.dsl.internal.syntax.Names;
import org.tagmata.dsl.internal.syntax.Span;
import org.tagmata.dsl.internal.syntax.Tokens;

/**
 * Computes completion proposals: what could be written at a caret. It works from tokens, so the text need not parse. Keywords come from the grammar, words and parameters from the catalog, and names from the script.
 */
public final class Completions {
  private final Scripts scripts;
  private final Path file;
  private final Caret caret;
  private final Tokens tokens;
  private final Map<String, Proposal> proposals = new LinkedHashMap<>();

  private Completions(Scripts scripts, Path file, Caret caret) {
    this.scripts = scripts;
    this.file = file;
    this.caret = caret;
    this.tokens = caret.tokens();
  }

  /**
   * Returns the proposals at an offset in a script's text, the likeliest first.
   */
  public static List<Proposal> at(Scripts scripts, Path file, String text, int offset) {
    return Caret.at(new Tokens(text), offset)
        .map(caret -> new Completions(scripts, file, caret).list())
        .orElse(List.of());
  }

  private List<Proposal> list() {
    int open = tokens.openBefore(caret.index());
    if (caret.last().is(".")) {
      paths();
    } else if (tokens.get(open).is("(", "[")) {
      inBrackets(open);
    } else if (caret.skim().isFree(caret.index())) {
      statement();
    } else {
      afterKeyword();
    }
    return proposals.values().stream()
        .sorted(
            Comparator.comparing((Proposal each) -> !startsWithPrefix(each.label()))
                .thenComparing(Proposal::kind))
        .toList();
  }

  /**
   * Proposes what may start or continue a statement where the text before the caret is complete.
   */
  private void statement() {
    String block = caret.block();
    if (block.equals("brain")) {
      paths();
      return;
    }
    boolean fresh =
        caret.statement() == caret.index()
            || caret.last().is("mirrored", "terminal")
            || tokens.line(caret.span().offset()) > tokens.lineOf(caret.index() - 1);
    String begun =
        fresh ? "" : Span.of(tokens.get(caret.statement()), caret.last()).in(tokens.text());
    var keywords = NextKeywords.after(block, begun);
    var starters = NextKeywords.after(block, "");
    // Within a line, propose only what continues the statement, except where statements share
    // lines.
    if (!fresh && !block.equals("joint") && !block.isEmpty()) {
      starters.removeAll(List.of("for", "until", "keep"));
      keywords.removeAll(starters);
    }
    var settings = blockWord(block).map(Word::parameters).orElse(List.of());
    for (var each : fresh || block.equals("joint") ? settings : List.<Parameter>of()) {
      add(Kind.KEYWORD, each.name(), each.name() + " ", Help.of(each));
    }
    // The grammar allows 'if' after any value, but it is common only in a fitness clause.
    boolean budget = caret.clause().equals("for") && keywords.contains("if");
    keywords.removeIf(keyword -> keyword.equals("if") && !caret.clause().equals("fitness"));
    for (var keyword : keywords) {
      add(
          Kind.KEYWORD,
          keyword,
          keyword + (Skim.standsAlone(keyword) ? "" : " "),
          Help.ofKeyword(keyword));
    }
    if (budget || keywords.contains("reach")) {
      choices(budget ? List.of("generations", "trials") : List.of("generations"));
    }
    caret.kindAt(caret.index()).ifPresent(this::words);
  }

  /**
   * Proposes the name, call or value that the keyword or symbol before the caret requires.
   */
  private void afterKeyword() {
    var last = caret.last();
    String clause = caret.clause();
    var kind = caret.kindAt(caret.index());
    kind.ifPresent(this::words);
    if (caret.block().equals("brain")) {
      paths();
    } else if (last.is("->") || clause.equals("collide")) {
      choices(last.is("collide") ? List.of("all", "distant", "none") : List.of());
      declared(caret.skim(), "segment", "");
    } else if (kind.isPresent() || caret.skim().isDeclaration(caret.index())) {
      return;
    } else if (clause.equals("evolve")) {
      choices(List.of("parameters", "weights", "wiring", "body"));
    } else if (clause.equals("trial") && last.is("trial", ",")) {
      blockWord("trial").stream()
          .flatMap(word -> word.parameters().stream())
          .forEach(each -> add(Kind.CHOICE, each.name(), each.name(), Help.of(each)));
    } else if (clause.equals("creature")) {
      creatures().values().forEach(name -> add(Kind.NAME, name, Names.write(name), Help.NONE));
    } else if (clause.equals("place") && last.is("at")) {
      blockWord("around").ifPresent(word -> add(Kind.CHOICE, "around", "around()", Help.of(word)));
    } else if (last.is("place")) {
      blockWord("place").stream()
          .flatMap(word -> word.parameters().stream())
          .forEach(each -> add(Kind.CHOICE, each.name(), each.name() + " at ", Help.of(each)));
    } else {
      boolean placed = List.of("shape", "segment").contains(clause);
      blockWord(placed ? "shape" : clause.equals("trial") ? clause : caret.block())
          .flatMap(word -> word.parameter(last.text()))
          .ifPresentOrElse(this::value, this::numbers);
    }
  }

  /**
   * Proposes argument names and values inside the bracket with the given token index.
   */
  private void inBrackets(int open) {
    int call = open;
    while (tokens.get(call).is("(", "[") && caret.callee(call, scripts.catalog()).isEmpty()) {
      call = tokens.parent(call);
    }
    boolean starts = caret.last().is("(", ",");
    var word = caret.callee(call, scripts.catalog()).orElse(null);
    if (word == null) {
      if (starts && caret.clause().equals("creature") && open == caret.statement() + 2) {
        paramsOfCreature(Names.read(tokens.get(open - 1).text()));
      } else {
        numbers();
      }
      return;
    }
    var given = new HashSet<String>();
    String current = "";
    int position = 0;
    int end = Math.max(caret.index(), tokens.partner(call));
    for (int index = call + 1; index < end; index++) {
      if (tokens.parent(index) == call && tokens.get(index).is(":") && index != caret.index() + 1) {
        given.add(tokens.get(index - 1).text());
        current = index < caret.index() ? tokens.get(index - 1).text() : current;
      } else if (tokens.parent(index) == call
          && tokens.get(index).is(",")
          && index < caret.index()) {
        position++;
        current = "";
      }
    }
    if (!current.isEmpty()) {
      word.parameter(current).ifPresentOrElse(this::value, this::numbers);
      return;
    }
    boolean neuron = word.kind() == WordKind.NEURON;
    int positional = neuron ? 0 : Math.max(0, position - given.size());
    if (starts && call == open) {
      var variation =
          scripts.catalog().get(WordKind.BLOCK, "variation").parameters().stream()
              .filter(each -> word.kind() == WordKind.SEARCH);
      Stream.concat(word.parameters().stream().skip(positional), variation)
          .filter(each -> !given.contains(each.name()))
          .forEach(
              each ->
                  add(
                      Kind.PARAMETER,
                      each.name(),
                      each.name() + (caret.next().is(":") ? "" : ": "),
                      Help.of(each)));
    }
    if (neuron
        && !word.inputs().isEmpty()
        && (position < word.inputs().size() || given.isEmpty())) {
      paths();
    } else if (!neuron
        && given.isEmpty()
        && (!starts || word.kind() == WordKind.FUNCTION || !caret.prefix().isEmpty())) {
      numbers();
    }
  }

  private void value(Parameter parameter) {
    choices(
        parameter.type() == Parameter.Type.BOOLEAN
            ? List.of("true", "false")
            : parameter.choices());
    if (parameter.type() == Parameter.Type.PATHS) {
      paths();
    } else if (parameter.type() == Parameter.Type.MEASURE) {
      words(WordKind.MEASURE);
    } else if (parameter.choices().isEmpty() && parameter.type() != Parameter.Type.BOOLEAN) {
      String fallback = parameter.fallback();
      if (fallback != null && caret.last().is(":", parameter.name())) {
        add(Kind.CHOICE, fallback, fallback, Help.of(parameter));
      }
      numbers();
    }
  }

  /**
   * Proposes what may stand in an arithmetic expression: params, functions and, where allowed, measures.
   */
  private void numbers() {
    declared(caret.skim(), "param", "");
    if (List.of("fitness", "record").contains(caret.clause())) {
      words(WordKind.MEASURE);
    }
    words(WordKind.FUNCTION);
  }

  private void paths() {
    for (var name : PathNames.after(scripts.catalog(), caret)) {
      var help = scripts.catalog().find(WordKind.SIGNAL, name).map(Help::of).orElse(Help.NONE);
      add(Kind.NAME, name, Names.write(name), help);
    }
  }

  private void words(WordKind kind) {
    var words = new ArrayList<>(scripts.catalog().words(kind));
    if (kind == WordKind.ENGINE) {
      blockWord("auto").ifPresent(words::add);
    }
    for (var word : words) {
      String name = Names.write(word.name());
      boolean takes = !word.parameters().isEmpty() || !word.inputs().isEmpty();
      boolean bare = caret.next().is("(") || (kind == WordKind.JOINT && !takes);
      String text = bare ? name : name + "()";
      add(
          new Proposal(
              Kind.WORD,
              word.name(),
              caret.span(),
              text,
              text.length() - (takes && !bare ? 1 : 0),
              Help.of(word)));
    }
  }

  /**
   * Proposes the names that follow a declaring keyword such as "param". A suffix marks them as argument names.
   */
  private void declared(Skim skim, String keyword, String suffix) {
    var source = skim.tokens();
    for (int index : skim.declared(keyword)) {
      String name = source.get(index).text();
      var line =
          new Span(source.get(index - 1).offset(), source.lineStart(source.lineOf(index) + 1));
      var help = Help.of(line.in(source.text()).split("[{}]", 2)[0].strip(), "");
      add(suffix.isEmpty() ? Kind.NAME : Kind.PARAMETER, Names.read(name), name + suffix, help);
    }
  }

  private void paramsOfCreature(String name) {
    creatures()
        .forEach(
            (path, declared) -> {
              if (declared.equals(name) || name.equals("\"" + path + "\"")) {
                var creature = ScriptFile.read(file.resolveSibling(path), scripts.files());
                declared(new Skim(creature.syntax().tokens()), "param", ": ");
              }
            });
  }

  private Map<Path, String> creatures() {
    try {
      return new CreatureFiles(file, scripts.files()).siblings();
    } catch (IOException e) {
      return Map.of();
    }
  }

  private Optional<Word> blockWord(String block) {
    return scripts.catalog().find(WordKind.BLOCK, block);
  }

  private void choices(Collection<String> names) {
    names.forEach(name -> add(Kind.CHOICE, name, name, Help.NONE));
  }

  private void add(Kind kind, String label, String text, Help help) {
    add(new Proposal(kind, label, caret.span(), text, text.length(), help));
  }

  private void add(Proposal proposal) {
    if (proposal.fits(caret.prefix())) {
      proposals.putIfAbsent(proposal.kind() + proposal.label(), proposal);
    }
  }

  private boolean startsWithPrefix(String label) {
    return label.regionMatches(true, 0, caret.prefix(), 0, caret.prefix().length());
  }
}
