package org.tagmata.core.internal.check;

import java.util.Collection;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/**
 * Suggests which known name a misspelt one stands for, by the restricted Damerau-Levenshtein distance.
 */
public final class Spelling {
  private static final int LONGEST = 80;

  private Spelling() {}

  /**
   * Returns the known name that needs the fewest edits, or null if none is close. Case is ignored, a prefix of three or more letters counts as close, and the first name wins a tie.
   */
  public static @Nullable String nearest(String name, Collection<String> known) {
    if (name.length() > LONGEST) {
      return null;
    }
    var typed = name.toLowerCase(Locale.ROOT);
    int allowed = Math.min(Math.max(1, (name.length() + 1) / 3), 3);
    String nearest = null;
    int least = allowed + 1;
    for (var candidate : known) {
      var meant = candidate.toLowerCase(Locale.ROOT);
      int shorter = Math.min(typed.length(), meant.length());
      int slips = least;
      if (Math.abs(typed.length() - meant.length()) <= allowed) {
        slips = distance(typed, meant);
      }
      if (shorter >= 3 && (typed.startsWith(meant) || meant.startsWith(typed))) {
        slips = Math.min(slips, allowed);
      }
      if (slips < least && slips < shorter && !candidate.equals(name)) {
        least = slips;
        nearest = candidate;
      }
    }
    return nearest;
  }

  /**
   * Returns the optimal string alignment distance: the least number of insertions, deletions, replacements and swaps of adjacent characters.
   */
  private static int distance(String from, String to) {
    var cost = new int[from.length() + 1][to.length() + 1];
    for (int i = 0; i <= from.length(); i++) {
      for (int j = 0; j <= to.length(); j++) {
        if (i == 0 || j == 0) {
          cost[i][j] = i + j;
          continue;
        }
        int replace = cost[i - 1][j - 1] + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
        cost[i][j] = Math.min(replace, Math.min(cost[i - 1][j], cost[i][j - 1]) + 1);
        if (i > 1
            && j > 1
            && from.charAt(i - 1) == to.charAt(j - 2)
            && from.charAt(i - 2) == to.charAt(j - 1)) {
          cost[i][j] = Math.min(cost[i][j], cost[i - 2][j - 2] + 1);
        }
      }
    }
    return cost[from.length()][to.length()];
  }
}
