package org.tagmata.ui.exchange.internal;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Text;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.internal.trial.Replay;
import org.tagmata.core.internal.trial.TrialProgress;
import org.tagmata.gltf.internal.Costume;
import org.tagmata.gltf.internal.Glb;
import org.tagmata.gltf.internal.Settings;
import org.tagmata.gltf.internal.Unfit;
import org.tagmata.model.value.Numbers;
import org.tagmata.render.internal.media.Span;
import org.tagmata.render.internal.scene.Clips;
import org.tagmata.ui.internal.replay.Showing;
import org.tagmata.ui.internal.wizards.Form;

/**
 * The export wizard's format for binary glTF, which simulates the creature's trial and writes its body and motion.
 */
final class GltfExport implements ExportFormat {
  private static final String PIECES = "None: a mesh for each segment";
  private static final String WHOLE = "One skinned mesh of the creature's shapes";
  private static final String OWN = "My own model, bound to the nearest segments";

  private String fps = String.valueOf(Settings.USUAL_FPS);
  private boolean loop;
  private boolean inPlace;
  private String skin = PIECES;
  private String model = "";
  private @Nullable Text modelField;

  @Override
  public String label() {
    return "glTF (.glb): the body and its motion, for games";
  }

  @Override
  public String extension() {
    return ".glb";
  }

  @Override
  public Optional<Form> options() {
    return Optional.of(
        new Form("glTF Options", "Choose the animation and the skin.", this::fields, this::fault));
  }

  @Override
  public List<Path> inputs() {
    return skin.equals(OWN) ? List.of(Path.of(model)) : List.of();
  }

  @Override
  public List<String> write(Showing subject, Path draft, DoubleConsumer progress)
      throws IOException {
    var settings =
        new Settings(
            Integer.parseInt(fps), Span.WHOLE, loop, inPlace, skin.equals(WHOLE), costume());
    var replay =
        Replay.record(
            subject.genotype(),
            subject.conditions(),
            settings.recordingRate(),
            TrialProgress.ofReplay(subject.conditions(), progress));
    var notes = new ArrayList<String>();
    if (replay.result().failure() != null) {
      notes.add("the creature has no score: " + replay.result().failure());
    }
    long hash = replay.result().trajectoryHash();
    if (subject.recordedHash().orElse(hash) != hash) {
      notes.add("this is not the motion that the run recorded");
    }
    try (var out = Files.newOutputStream(draft)) {
      var report = Glb.write(Clips.of(replay, subject.conditions()), settings, out);
      notes.addAll(report.warnings());
      var stride = report.stride();
      if (stride != null) {
        notes.add(
            "the loop lasts %s s, and its stride speed is %s m/s"
                .formatted(Numbers.format(report.seconds(), 3), Numbers.format(stride.speed(), 4)));
      }
    }
    return notes;
  }

  private void fields(Form form) {
    form.text("&Keys a second:", fps, text -> fps = text);
    form.check("&Loop the best gait cycle, facing forward", loop, ticked -> loop = ticked);
    form.check("Move in &place", inPlace, ticked -> inPlace = ticked);
    form.choice("&Skin:", List.of(PIECES, WHOLE, OWN), skin, name -> name, this::choose);
    modelField = form.file("&Model:", SWT.OPEN, () -> "*.glb", text -> model = text);
    choose(skin);
  }

  private void choose(String chosen) {
    skin = chosen;
    for (var control : Objects.requireNonNull(modelField).getParent().getChildren()) {
      control.setEnabled(skin.equals(OWN));
    }
  }

  /**
   * Returns what is wrong with the options, or null if they are valid.
   */
  private @Nullable String fault() {
    if (!fps.matches("[1-9][0-9]{0,2}") || Integer.parseInt(fps) > Settings.MOST_FPS) {
      return "The keys a second must be 1 to " + Settings.MOST_FPS + ".";
    }
    var file = new File(model);
    return skin.equals(OWN) && !(file.isAbsolute() && file.isFile())
        ? "Give the whole path of your model's .glb file."
        : null;
  }

  private @Nullable Costume costume() throws IOException {
    try {
      return skin.equals(OWN) ? Costume.read(Path.of(model)) : null;
    } catch (Unfit e) {
      throw new IOException(model + " cannot be a skin: " + e.getMessage() + ".", e);
    }
  }
}
