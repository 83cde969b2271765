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
import org.tagmata.gltf.CustomSkin;
import org.tagmata.gltf.GlbExporter;
import org.tagmata.gltf.GltfExportOptions;
import org.tagmata.gltf.InvalidSkinException;
import org.tagmata.model.value.Numbers;
import org.tagmata.render.media.TrialSpan;
import org.tagmata.render.scene.TrialClips;
import org.tagmata.trial.TrialProgress;
import org.tagmata.trial.TrialReplay;
import org.tagmata.ui.replay.ReplayRequest;
import org.tagmata.ui.widgets.FormWizardPage;

/**
 * The export wizard's format for binary glTF, which simulates the creature's trial and writes its
 * body and motion.
 */
final class GltfExportFormat implements WizardExportFormat {
  private static final String NO_SKIN = "None: a mesh for each segment";
  private static final String GENERATED_SKIN = "One skinned mesh of the creature's shapes";
  private static final String CUSTOM_SKIN = "My own model, bound to the nearest segments";

  private String fps = String.valueOf(GltfExportOptions.DEFAULT_FPS);
  private boolean loop;
  private boolean inPlace;
  private String skin = NO_SKIN;
  private String modelPath = "";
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
  public Optional<FormWizardPage> optionsPage() {
    return Optional.of(
        new FormWizardPage(
            "glTF Options",
            "Choose the animation and the skin.",
            this::createFields,
            this::validate));
  }

  @Override
  public List<Path> inputFiles() {
    return skin.equals(CUSTOM_SKIN) ? List.of(Path.of(modelPath)) : List.of();
  }

  @Override
  public List<String> write(ReplayRequest creature, Path draft, DoubleConsumer progress)
      throws IOException {
    var options =
        new GltfExportOptions(
            Integer.parseInt(fps),
            TrialSpan.WHOLE,
            loop,
            inPlace,
            skin.equals(GENERATED_SKIN),
            readCustomSkin());
    var replay =
        TrialReplay.record(
            creature.genotype(),
            creature.conditions(),
            options.recordingRate(),
            TrialProgress.ofReplay(creature.conditions(), progress));
    var notes = new ArrayList<String>();
    if (replay.result().failure() != null) {
      notes.add("the creature has no score: " + replay.result().failure());
    }
    long hash = replay.result().trajectoryHash();
    if (creature.recordedHash().orElse(hash) != hash) {
      notes.add("this is not the motion that the run recorded");
    }
    try (var out = Files.newOutputStream(draft)) {
      var report = GlbExporter.write(TrialClips.of(replay, creature.conditions()), options, out);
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

  private void createFields(FormWizardPage form) {
    form.addText("&Keys a second:", fps, text -> fps = text);
    form.addCheckBox("&Loop the best gait cycle, facing forward", loop, ticked -> loop = ticked);
    form.addCheckBox("Move in &place", inPlace, ticked -> inPlace = ticked);
    form.addChoice(
        "&Skin:",
        List.of(NO_SKIN, GENERATED_SKIN, CUSTOM_SKIN),
        skin,
        name -> name,
        this::selectSkin);
    modelField = form.addFileField("&Model:", SWT.OPEN, () -> "*.glb", text -> modelPath = text);
    selectSkin(skin);
  }

  private void selectSkin(String chosen) {
    skin = chosen;
    for (var control : Objects.requireNonNull(modelField).getParent().getChildren()) {
      control.setEnabled(skin.equals(CUSTOM_SKIN));
    }
  }

  /** Returns what is wrong with the options, or null if they are valid. */
  private @Nullable String validate() {
    if (!fps.matches("[1-9][0-9]{0,2}") || Integer.parseInt(fps) > GltfExportOptions.MAX_FPS) {
      return "The keys a second must be 1 to " + GltfExportOptions.MAX_FPS + ".";
    }
    var file = new File(modelPath);
    return skin.equals(CUSTOM_SKIN) && !(file.isAbsolute() && file.isFile())
        ? "Enter the full path of your model's .glb file."
        : null;
  }

  private @Nullable CustomSkin readCustomSkin() throws IOException {
    try {
      return skin.equals(CUSTOM_SKIN) ? CustomSkin.read(Path.of(modelPath)) : null;
    } catch (InvalidSkinException e) {
      throw new IOException(modelPath + " cannot be a skin: " + e.getMessage() + ".", e);
    }
  }
}
