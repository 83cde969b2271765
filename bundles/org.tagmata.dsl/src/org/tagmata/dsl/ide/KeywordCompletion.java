package org.tagmata.dsl.ide;

import com.google.inject.Injector;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.eclipse.xtext.GrammarUtil;
import org.eclipse.xtext.Keyword;
import org.eclipse.xtext.ide.editor.contentassist.antlr.FollowElementComputer;
import org.eclipse.xtext.ide.editor.contentassist.antlr.IContentAssistParser;
import org.tagmata.dsl.internal.ide.TagmataIdeSetup;
import org.tagmata.dsl.syntax.ParsedScript;

/**
 * Finds the keywords that may come next in a statement, by asking Xtext's content assist parser.
 */
final class KeywordCompletion {
  /**
   * For each kind of block, a minimal script that opens one. It stands in for the text before the
   * statement, so that errors there do not matter.
   */
  private static final Map<String, String> BLOCK_PREFIXES =
      Map.of(
          "creature", "creature c { ",
          "segment", "creature c { segment s: s() { ",
          "joint", "creature c { segment s: s() { joint j: j -> s { ",
          "brain", "creature c { brain { ",
          "experiment", "experiment e { ",
          "stage", "experiment e { stage s { ");

  private static final Injector INJECTOR = createInjector();

  private KeywordCompletion() {}

  /**
   * Returns the keywords that may follow the beginning of a statement, in a block with the given
   * keyword.
   */
  static Set<String> after(String block, String statement) {
    String text = BLOCK_PREFIXES.getOrDefault(block, "") + statement + " ";
    var follow = INJECTOR.getInstance(IContentAssistParser.class).getFollowElements(text, true);
    var keywords = new TreeSet<String>();
    INJECTOR
        .getInstance(FollowElementComputer.class)
        .computeFollowElements(
            follow,
            element -> {
              if (element instanceof Keyword keyword
                  && Character.isLetter(keyword.getValue().charAt(0))
                  && !GrammarUtil.containingRule(keyword).getName().equals("Name")) {
                keywords.add(keyword.getValue());
              }
            });
    return keywords;
  }

  private static Injector createInjector() {
    // The first parse registers the grammar's EMF packages, which the content assist parser needs
    // too.
    ParsedScript.parse("");
    return new TagmataIdeSetup().createInjector();
  }
}
