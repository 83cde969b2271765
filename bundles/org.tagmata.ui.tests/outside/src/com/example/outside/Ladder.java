package com.example.outside;

import java.io.DataInput;
import java.io.DataOutput;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.search.Candidate;
import org.tagmata.core.search.Genotype;
import org.tagmata.core.search.Individual;
import org.tagmata.core.search.Member;
import org.tagmata.core.search.Search;
import org.tagmata.core.search.Stage;

/**
 * A search for testing plug-ins. It raises the first gene by 0.1 for each candidate, and saves how
 * far it has got.
 */
public final class Ladder implements Search {
  private final int population;
  private Genotype founder;
  private int rung;

  public Ladder(Arguments arguments) {
    population = arguments.integer("population");
  }

  @Override
  public void start(Stage stage) {
    founder = stage.founders().get(0).genotype();
  }

  @Override
  public List<Candidate> ask(int generation) {
    var candidates = new ArrayList<Candidate>();
    while (candidates.size() < population) {
      var genes = founder.genes();
      genes[0] = rung++ / 10.0;
      candidates.add(Candidate.child(founder.with(genes)));
    }
    return candidates;
  }

  @Override
  public List<Member> tell(int generation, List<Individual> scored) {
    return Member.all(scored);
  }

  @Override
  public void save(DataOutput out) throws IOException {
    out.writeInt(rung);
  }

  @Override
  public void load(DataInput in) throws IOException {
    rung = in.readInt();
  }
}
