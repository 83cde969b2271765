package org.tagmata.cli.internal.run;

import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.tagmata.runs.store.Run;
import org.tagmata.runs.store.RunStatus;

/** A run with its status when {@code evolve} or {@code resume} stopped working on it. */
record RunOutcome(Run run, RunStatus status) {
  /** Returns the results for {@code --json}, whose keys {@code docs/runs.md} explains. */
  Map<String, @Nullable Object> json() {
    boolean hasChampion = status.champion() != 0;
    var recheck = status.recheck();
    var json = new LinkedHashMap<String, @Nullable Object>();
    json.put("run", run.folder().normalize());
    json.put("state", status.state().label());
    json.put("setting", run.setting());
    json.put("seed", run.seed());
    json.put("best", status.best());
    var heldOut = status.heldOutScore();
    json.put("spread", heldOut == null ? null : heldOut.deviation());
    json.put("unseenVariants", heldOut == null ? 0 : heldOut.variants());
    json.put("failedVariants", heldOut == null ? null : heldOut.failed());
    json.put("training", status.trainingScore());
    json.put("idle", recheck == null ? null : recheck.idleScore());
    json.put("recheck", recheck == null ? null : recheck.score());
    var reference = status.reference();
    json.put("reference", reference == null ? null : reference.score());
    json.put("referenceEngine", reference == null ? null : reference.engine());
    json.put("generations", status.generations());
    json.put("trials", status.trials());
    json.put("steps", status.steps());
    json.put("seconds", status.seconds());
    json.put("champion", hasChampion ? run.championFile().normalize() : null);
    json.put("creature", hasChampion ? status.champion() : null);
    return json;
  }
}
