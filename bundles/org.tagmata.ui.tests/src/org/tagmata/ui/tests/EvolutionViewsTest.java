package org.tagmata.ui.tests;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertThrows;
import static org.junit.jupiter.api.Assertions.assertTrue;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.stream.Stream;
import org.eclipse.core.resources.IFile;
import org.eclipse.core.resources.IProject;
import org.eclipse.core.resources.ResourcesPlugin;
import org.eclipse.core.runtime.Adapters;
import org.eclipse.core.runtime.CoreException;
import org.eclipse.debug.core.DebugPlugin;
import org.eclipse.debug.core.ILaunchConfiguration;
import org.eclipse.debug.core.ILaunchConfigurationWorkingCopy;
import org.eclipse.swt.graphics.Point;
import org.eclipse.swt.widgets.Shell;
import org.eclipse.swt.widgets.TreeItem;
import org.eclipse.ui.IWorkbenchPage;
import org.eclipse.ui.console.IConsoleConstants;
import org.eclipse.ui.console.IConsoleView;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.tagmata.dsl.load.ScriptLoader;
import org.tagmata.experiment.ExperimentOverrides;
import org.tagmata.runs.chart.DisplayFormat;
import org.tagmata.runs.driver.RunDriver;
import org.tagmata.runs.driver.RunObserver;
import org.tagmata.runs.driver.StopSignal;
import org.tagmata.runs.driver.ThreadedEvaluator;
import org.tagmata.runs.store.Run;
import org.tagmata.runs.store.RunOverrides;
import org.tagmata.runs.store.RunRecipe;
import org.tagmata.runs.store.RunStatus;
import org.tagmata.runs.store.RunStatus.State;
import org.tagmata.ui.internal.creature.CreatureView;
import org.tagmata.ui.replay.Playback;
import org.tagmata.ui.replay.ReplayPlayer;
import org.tagmata.ui.replay.ReplayRequest;
import org.tagmata.ui.replay.ReplayViewIds;
import org.tagmata.ui.runs.chart.ChartCanvas;
import org.tagmata.ui.runs.chart.ChartDrawing.Mark;
import org.tagmata.ui.runs.internal.fitness.FitnessView;
import org.tagmata.ui.runs.internal.launch.EngineCombo;
import org.tagmata.ui.runs.internal.launch.EvolutionConfigurations;
import org.tagmata.ui.runs.internal.list.RunsView;
import org.tagmata.ui.runs.internal.population.CreatureExport;
import org.tagmata.ui.runs.internal.population.PopulationView;
import org.tagmata.ui.runs.internal.replay.RunReplays;
import org.tagmata.ui.runs.launch.EvolutionLaunches;
import org.tagmata.ui.runs.launch.LaunchSetting;
import org.tagmata.ui.runs.tracking.RunEntry;
import org.tagmata.ui.runs.tracking.RunTracker;
import org.tagmata.ui.runs.tracking.RunViewIds;
import org.tagmata.ui.widgets.WorkbenchViews;

/** Tests launching runs, and the Runs, Fitness and Population views. */
class EvolutionViewsTest {
  /** The time allowed for another process to start on a busy machine. */
  private static final int PROCESS_TIMEOUT_SECONDS = 150;

  private final IWorkbenchPage page = WorkbenchViews.activePage();
  private final RunTracker tracker = RunTracker.get();
  private final ReplayPlayer player = ReplayPlayer.get();
  private final IProject project = ResourcesPlugin.getWorkspace().getRoot().getProject("evolving");
  private Path home;
  private RunsView runs;
  private FitnessView fitness;
  private CreatureView creature;

  @BeforeEach
  void openViews() throws Exception {
    project.create(null);
    project.open(null);
    home = project.getLocation().toPath().toRealPath();
    SyntheticRun.writeCreature(home);
    runs = (RunsView) page.showView(RunViewIds.RUNS);
    fitness = (FitnessView) page.showView(RunViewIds.FITNESS);
    creature = (CreatureView) page.showView(ReplayViewIds.CREATURE);
    UiEvents.choose(fitness.chart().getParent(), "By generation");
  }

  @AfterEach
  void cleanUp() throws Exception {
    for (var launch : DebugPlugin.getDefault().getLaunchManager().getLaunches()) {
      launch.terminate();
      UiEvents.await(PROCESS_TIMEOUT_SECONDS, launch::isTerminated);
    }
    page.closeAllEditors(false);
    player.clear();
    project.delete(true, null);
    ResourcesPlugin.getWorkspace().getRoot().getProject(CreatureExport.PROJECT).delete(true, null);
    tracker.refresh();
    UiEvents.await(
        () -> tracker.entries().stream().noneMatch(each -> each.folder().startsWith(home)));
  }

  @Test
  void aLaunchFillsTheChartPlaysItsChampionStopsAndResumes() throws Exception {
    experiment("row", "evolve parameters with genetic(population: 50)");
    var configuration = configuration("evolving/row.experiment");
    configuration.setAttribute(LaunchSetting.SEED.key(), "-7");
    configuration.setAttribute(LaunchSetting.POPULATION.key(), "6");
    configuration.setAttribute(LaunchSetting.GENERATIONS.key(), "1000000");
    configuration.setAttribute(LaunchSetting.THREADS.key(), "1");
    configuration.setAttribute(LaunchSetting.OUTPUT.key(), "evolving/first try");
    var launch = configuration.launch("run", null);
    var folder = home.resolve("first try");

    UiEvents.await(PROCESS_TIMEOUT_SECONDS, () -> status(folder).generations() >= 3);
    assertEquals(State.RUNNING, status(folder).state());
    UiEvents.await(() -> creature.text().contains("at half the step"));
    assertTrue(creature.text().startsWith("Champion of first try"), creature.text());
    assertTrue(player.isPlaying());
    player.setPlaying(false);

    EvolutionLaunches.stop(folder);
    UiEvents.await(PROCESS_TIMEOUT_SECONDS, () -> launch.isTerminated() && !entry(folder).isBusy());
    assertEquals("paused", row("first try").getText(1));
    var run = Run.open(folder);
    int done = run.status().generations();
    assertEquals(-7, run.seed());
    assertEquals(6, run.members(0).size());
    UiEvents.await(() -> fitness.chart().marks().stream().anyMatch(mark -> mark.x() == done - 1));

    var first = run.generations(0).get(0);
    var best = fitness.chart().marks().stream().filter(mark -> mark.x() == 0);
    click(fitness.chart(), best.max(Comparator.comparingDouble(Mark::y)).orElseThrow());
    var replayed = awaitReplay();
    assertEquals(
        run.creature(replayed).result(), player.playback().orElseThrow().result().orElseThrow());

    EvolutionLaunches.resume(folder, OptionalInt.of(done + 2));
    UiEvents.await(PROCESS_TIMEOUT_SECONDS, () -> status(folder).generations() == done + 2);
    assertEquals(first, run.generations(0).get(0));
    UiEvents.await(() -> fitness.chart().marks().stream().anyMatch(mark -> mark.x() == done + 1));

    var console = (IConsoleView) page.showView(IConsoleConstants.ID_CONSOLE_VIEW);
    UiEvents.await(() -> console.getConsole() != null);
    assertTrue(console.getWordWrap(), "a long warning is wrapped, not cut off");
  }

  @Test
  void aConfigurationThatCannotRunSaysWhy() throws Exception {
    experiment("row", "evolve parameters with genetic()");
    var missing = configuration("evolving/swim.experiment");
    assertEquals("There is no file evolving/swim.experiment.", refusal(missing));
    var crowd = configuration("evolving/row.experiment");
    crowd.setAttribute(LaunchSetting.POPULATION.key(), "0");
    assertEquals("Population must be a whole number, 1 or more.", refusal(crowd));
    assertFalse(Files.exists(home.resolve("runs")));
  }

  @Test
  void eachChartReplaysTheCreatureUnderTheMouse() throws Exception {
    var run = select(SyntheticRun.write(home.resolve("synthetic"), 4, 25, 1));
    long champion = run.status().champion();
    for (var mode : List.of("By generation", "Every creature", "Sorted")) {
      UiEvents.choose(fitness.chart().getParent(), mode);
      UiEvents.await(() -> !fitness.chart().marks().isEmpty());
      var marks = fitness.chart().marks();
      assertEquals(mode.equals("By generation") ? 4 * 4 : 98, marks.size(), mode);
      click(fitness.chart(), Collections.max(marks, Comparator.comparingDouble(Mark::y)));
      assertEquals(champion, awaitReplay(), mode);
    }
  }

  @Test
  void aChampionThatLosesItsScoreAtHalfTheStepIsFlagged() throws Exception {
    var sound = select(SyntheticRun.write(home.resolve("sound"), 2, 5, 0.71));
    assertEquals(DisplayFormat.score(0.71 * sound.status().best()), row("sound").getText(4));
    assertEquals(null, row("sound").getImage(4));
    select(SyntheticRun.write(home.resolve("fragile"), 2, 5, 0.69));
    assertTrue(row("fragile").getImage(4) != null);

    var genotype = sound.genotype(1);
    var unknown = OptionalLong.empty();
    player.load(
        new ReplayRequest(
            "", "", genotype, sound.conditions(1), OptionalDouble.of(-1), true, unknown),
        true);
    UiEvents.await(() -> creature.text().contains("keeps less than 70%"));
    player.load(
        new ReplayRequest(
            "", "", genotype, sound.conditions(1), OptionalDouble.of(99), false, unknown),
        true);
    UiEvents.await(() -> creature.text().contains("Score") && creature.text().contains("99.000"));
    assertFalse(creature.text().contains("70%"));
  }

  @Test
  void theEnginesAreOfferedWithWhatTheyAreFor() {
    var shell = new Shell(runs.tree().getShell());
    var engines = new EngineCombo(shell);
    assertEquals("", engines.selectedEngine());
    UiEvents.choose(shell, "lanes: Many creatures at once, in 2D or 3D, for fast evolution");
    assertEquals("lanes", engines.selectedEngine());
    engines.select("uninstalled");
    assertEquals("uninstalled", engines.selectedEngine());
    engines.select("");
    assertEquals("As in the experiment", engines.control().getText());
    shell.dispose();
  }

  @Test
  void theReferenceScoreStandsBesideTheOthersOnceARunHasOne() throws Exception {
    var search = "evolve parameters with genetic(population: 4)";
    var column = runs.tree().getColumn(5);
    assertEquals("Reference", column.getText());
    select(evolveHere("plain", "world ode4j()\n" + search));
    UiEvents.await(() -> column.getWidth() == 0);

    var run = select(evolveHere("fast", search));
    UiEvents.await(() -> column.getWidth() > 0);
    assertEquals(DisplayFormat.score(run.status().reference().score()), row("fast").getText(5));
    assertEquals(DisplayFormat.score(run.status().heldOutScore().score()), row("fast").getText(3));
    assertEquals("", row("plain").getText(5));
  }

  @Test
  void aDamagedRunIsListedWithItsFault() throws Exception {
    var folder = Files.createDirectory(home.resolve("broken"));
    Files.writeString(folder.resolve("run.db"), "These words are not a database. ".repeat(50));
    tracker.refresh();
    UiEvents.await(() -> tracker.find(folder).isPresent());
    assertEquals("unreadable", row("broken").getText(1));
    assertTrue(((RunEntry.Unreadable) entry(folder)).reason().contains("not the database"));
    assertEquals(
        "These words are not a database. ".repeat(50), Files.readString(folder.resolve("run.db")));
  }

  @Test
  void theGalleryTellsWhyACreatureFailedAndMakesAnExperimentOfOne() throws Exception {
    var run = select(SyntheticRun.write(home.resolve("synthetic"), 25, 2, 1));
    var population = (PopulationView) page.showView(RunViewIds.POPULATION);
    var gallery = population.gallery();
    UiEvents.await(
        () -> !gallery.creatures().isEmpty() && gallery.creatures().get(0).creature().id() == 49);
    var tile = gallery.tileBounds(1);
    var middle = new Point(tile.x + tile.width / 2, tile.y + tile.height / 2);
    player.clear();
    UiEvents.drag(gallery, middle, middle, 0);
    assertEquals(50, awaitReplay());
    UiEvents.await(() -> population.details().contains("Failed: made-up failure"));
    assertTrue(population.details().contains("Parents: #48"), population.details());

    CreatureExport.openExperiment(run, 49);
    UiEvents.await(
        () ->
            page.getActiveEditor() != null
                && page.getActiveEditor().getTitle().equals("synthetic-49.experiment"));
    var file = Adapters.adapt(page.getActiveEditor().getEditorInput(), IFile.class);
    var plan =
        ScriptLoader.onDisk()
            .loadExperiment(file.getLocation().toPath(), ExperimentOverrides.NONE)
            .orThrow();
    assertEquals(run.genotype(49).gene(0), plan.founders().get(0).gene(0));
    assertEquals(1, plan.stages().size());
    assertEquals(0.5, plan.lastStage().conditions().run());
    assertEquals("script", plan.lastStage().search().asMap().get("start"));
  }

  @Test
  void speciesTheMapAndTheFrontAreDrawnAndReplay() throws Exception {
    var population = (PopulationView) page.showView(RunViewIds.POPULATION);
    var chart = population.chart();
    var searches =
        List.of(
            Map.entry("Species", "evolve weights, wiring with neat(population: 8)"),
            Map.entry(
                "Map",
                "evolve parameters with elites(over: [distance(), height()], ranges: [0 .. 1, 0 .. 1], population: 8)"),
            Map.entry(
                "Front",
                "fitness distance(), -energy()\nevolve parameters with nsga2(population: 8)"));
    for (var search : searches) {
      var run = select(evolveHere(search.getKey(), search.getValue()));
      UiEvents.await(
          () ->
              !chart.marks().isEmpty()
                  && chart.marks().get(0).pick().run().folder().equals(run.folder()));
      int expected =
          switch (search.getKey()) {
            case "Species" -> run.species(0).size();
            case "Map" -> run.eliteMap(1).orElseThrow().cells().size();
            default -> run.members(1).size();
          };
      assertEquals(expected, chart.marks().size(), search.getKey());
      click(chart, chart.marks().get(0));
      long id = awaitReplay();
      assertEquals(
          run.creature(id).result(), player.playback().orElseThrow().result().orElseThrow());
      UiEvents.await(() -> population.details().startsWith("Creature " + id + "\n"));
    }
  }

  private Path experiment(String name, String clauses) throws Exception {
    return Files.writeString(
        home.resolve(name + ".experiment"),
        "experiment Row {\ncreature Rower\ntrial settle 0.1s, run 0.5s\n%s\nfor 2 generations\n}"
            .formatted(clauses));
  }

  private Run evolveHere(String name, String clauses) throws Exception {
    var loaded =
        ScriptLoader.onDisk().loadExperiment(experiment(name, clauses), ExperimentOverrides.NONE);
    try (var evaluator = new ThreadedEvaluator(1)) {
      return new RunDriver(evaluator, new StopSignal(), new RunObserver() {})
          .evolve(home.resolve(name), RunRecipe.of(loaded, RunOverrides.NONE), loaded.orThrow());
    }
  }

  private static ILaunchConfigurationWorkingCopy configuration(String experiment) throws Exception {
    var type =
        DebugPlugin.getDefault()
            .getLaunchManager()
            .getLaunchConfigurationType(EvolutionConfigurations.CONFIGURATION_TYPE);
    var configuration = type.newInstance(null, "row");
    configuration.setAttribute(LaunchSetting.EXPERIMENT.key(), experiment);
    return configuration;
  }

  private static String refusal(ILaunchConfiguration configuration) {
    return assertThrows(CoreException.class, () -> configuration.launch("run", null)).getMessage();
  }

  /**
   * Waits for the workbench to discover a run, as it would one started in a terminal, and selects
   * it.
   */
  private Run select(Run run) throws Exception {
    UiEvents.await(() -> status(run.folder()).state() == State.FINISHED);
    tracker.select(List.of(run.folder()));
    return run;
  }

  private RunEntry entry(Path folder) {
    return tracker.find(folder).orElseThrow();
  }

  /**
   * Returns a run's status as the views know it, or an empty status if they do not know the run
   * yet.
   */
  private RunStatus status(Path folder) {
    return tracker.find(folder).orElse(null) instanceof RunEntry.SingleRun single
        ? single.status()
        : new RunStatus(State.PAUSED, 0, 0, 0, 0, 0, 0L, 0, 0, null, null, null, null, null);
  }

  private TreeItem row(String name) {
    return Stream.of(runs.tree().getItems())
        .filter(item -> item.getText().equals(name))
        .findFirst()
        .orElseThrow();
  }

  private void click(ChartCanvas chart, Mark mark) {
    player.clear();
    UiEvents.drag(chart, chart.locate(mark), chart.locate(mark), 0);
  }

  /** Waits for a replay to be simulated, and returns the id of its creature. */
  private long awaitReplay() throws Exception {
    UiEvents.await(() -> player.playback().flatMap(Playback::result).isPresent());
    player.setPlaying(false);
    return RunReplays.get().shown().orElseThrow().id();
  }
}
