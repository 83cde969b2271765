package org.tagmata.cli.internal.creature;

import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.tagmata.cli.internal.call.CommandCall;
import org.tagmata.cli.internal.call.Subcommand;
import org.tagmata.core.math.Vec3;
import org.tagmata.core.search.Genotype;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

/**
 * The {@code inspect} command, which grows a creature and prints its size and its numbers of parts,
 * neurons and genes.
 */
@Command(
    name = "inspect",
    description = "Grows a creature, and counts its parts, neurons and genes.",
    footer = {
      "  tagmata inspect examples/quadruped/quadruped.creature",
      "  tagmata inspect runs/walk-1 --json"
    })
public final class InspectCommand implements Subcommand {
  @Mixin private CreatureOptions options = new CreatureOptions();

  @Override
  public void run(CommandCall call) throws IOException {
    var phenotype = options.load(call).grow();
    options.warnOfTrialOptions(call, false);
    var anatomy = phenotype.anatomy();
    int joints = anatomy.parts().size() - 1;
    int fixed = joints - anatomy.joints().size();
    var genes = genes(phenotype.genotype());
    call.result("name", anatomy.name(), anatomy.planar() ? "(planar)" : "");
    call.put("planar", anatomy.planar());
    call.result("segments", anatomy.parts().size());
    call.result("joints", joints, fixed == 0 ? "" : "(" + fixed + " fixed)");
    call.put("fixedJoints", fixed);
    call.result("dof", anatomy.axes().size());
    call.result("actuators", anatomy.actuators().size());
    call.result("neurons", phenotype.neuronCount());
    call.row("genes", genes.size(), "");
    call.result("mass", anatomy.mass(), "kg");
    call.result("length", anatomy.length(), "m");
    call.result("height", anatomy.extent(Vec3.Z), "m");
    call.put("genes", genes);
  }

  private static List<Map<String, Object>> genes(Genotype genotype) {
    var genes = new ArrayList<Map<String, Object>>();
    for (var gene : genotype.structure().genes()) {
      var json = new LinkedHashMap<String, Object>();
      json.put("name", gene.name());
      json.put("aspect", gene.aspect().label());
      json.put("value", genotype.gene(genes.size()));
      json.put("min", gene.range().low());
      json.put("max", gene.range().high());
      json.put("unit", gene.unit());
      genes.add(json);
    }
    return genes;
  }
}
