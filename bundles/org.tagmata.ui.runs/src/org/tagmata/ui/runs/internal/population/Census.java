package org.tagmata.ui.runs.internal.population;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.tagmata.runs.internal.store.EliteMap;
import org.tagmata.runs.internal.store.Front;
import org.tagmata.runs.internal.store.MemberRecord;
import org.tagmata.runs.internal.store.Outcasts;
import org.tagmata.runs.internal.store.Run;
import org.tagmata.runs.internal.store.RunException;

/**
 * Everything that the Population view shows of one generation.
 * @param creatures the generation's members, and the creatures that were born in it but not admitted, best first
 */
record Census(
    int generation, List<MemberRecord> creatures, Optional<EliteMap> map, Optional<Front> front) {
  static Census of(Run run, int generation) throws RunException {
    var creatures = new ArrayList<>(run.members(generation));
    Outcasts.of(run, generation).forEach(each -> creatures.add(new MemberRecord(each, Map.of())));
    creatures.sort(
        Comparator.comparingDouble((MemberRecord each) -> 0.0 - each.creature().result().fitness())
            .thenComparingLong(each -> each.creature().id()));
    return new Census(
        generation, List.copyOf(creatures), run.map(generation), run.front(generation));
  }

  boolean hasSpecies() {
    return creatures.stream().anyMatch(each -> each.notes().containsKey("species"));
  }
}
