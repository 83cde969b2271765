package org.tagmata.ui.runs.internal.population;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tagmata.runs.store.EliteMap;
import org.tagmata.runs.store.MemberRecord;
import org.tagmata.runs.store.ParetoSplit;
import org.tagmata.runs.store.Run;
import org.tagmata.runs.store.RunException;

/**
 * Everything that the Population view shows of one generation.
 *
 * @param creatures the generation's members, and the creatures that were born in it but not
 *     admitted, best first
 */
record GenerationSnapshot(
    int generation,
    List<MemberRecord> creatures,
    Optional<EliteMap> map,
    Optional<ParetoSplit> front) {
  static GenerationSnapshot of(Run run, int generation) throws RunException {
    var creatures = new ArrayList<>(run.members(generation));
    run.rejected(generation).forEach(each -> creatures.add(new MemberRecord(each, Map.of())));
    creatures.sort(
        Comparator.comparingDouble((MemberRecord each) -> 0.0 - each.creature().result().fitness())
            .thenComparingLong(each -> each.creature().id()));
    return new GenerationSnapshot(
        generation, List.copyOf(creatures), run.eliteMap(generation), run.paretoSplit(generation));
  }

  boolean hasSpecies() {
    return creatures.stream().anyMatch(each -> each.notes().containsKey("species"));
  }
}
