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
import org.tagmata.core.internal.compile.Overrides;
import org.tagmata.dsl.internal.read.Scripts;
import org.tagmata.runs.internal.drive.Driver;
import org.tagmata.runs.internal.drive.Observer;
import org.tagmata.runs.internal.drive.Stop;
import org.tagmata.runs.internal.drive.ThreadedEvaluator;
import org.tagmata.runs.internal.store.Recipe;
import org.tagmata.runs.internal.store.Run;
import org.tagmata.runs.internal.store.Status;
import org.tagmata.runs.internal.store.Status.State;
import org.tagmata.runs.internal.store.Variant;
import org.tagmata.ui.internal.creature.CreatureView;
import org.tagmata.ui.internal.replay.Playback;
import org.tagmata.ui.internal.replay.Player;
import org.tagmata.ui.internal.replay.Showing;
import org.tagmata.ui.internal.replay.Views;
import org.tagmata.ui.runs.internal.chart.Chart;
import org.tagmata.ui.runs.internal.chart.Figure.Mark;
import org.tagmata.ui.runs.internal.fitness.FitnessView;
import org.tagmata.ui.runs.internal.follow.Entry;
import org.tagmata.ui.runs.internal.follow.Replays;
import org.tagmata.ui.runs.internal.follow.RunList;
import org.tagmata.ui.runs.internal.follow.Ui;
import org.tagmata.ui.runs.internal.launch.EngineList;
import org.tagmata.ui.runs.internal.launch.Launches;
import org.tagmata.ui.runs.internal.launch.Setting;
import org.tagmata.ui.runs.internal.list.RunsView;
import org.tagmata.ui.runs.internal.population.Offspring;
import org.tagmata.ui.runs.internal.population.PopulationView;

/**
 * Tests launching runs, and the Runs, Fitness and Population views.
 */
class EvolutionViewsTest {
  /**
   * The time allowed for another process to start on a busy machine.
   */
  private static final int PATIENCE_SECONDS = 150;

  private final IWorkbenchPage page = Ui.page();
  private final RunList list = RunList.get();
  private final Player player = Player.get();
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
    runs = (RunsView) page.showView(Ui.RUNS);
    fitness = (FitnessView) page.showView(Ui.FITNESS);
    creature = (CreatureView) page.showView(Views.CREATURE);
    Events.choose(fitness.chart().getParent(), "By generation");
  }

  @AfterEach
  void tidy() throws Exception {
    for (var launch : DebugPlugin.getDefault().getLaunchManager().getLaunches()) {
      launch.terminate();
      Events.await(PATIENCE_SECONDS, launch::isTerminated);
    }
    page.closeAllEditors(false);
    player.clear();
    project.delete(true, null);
    ResourcesPlugin.getWorkspace().getRoot().getProject(Offspring.PROJECT).delete(true, null);
    list.refresh();
    Events.await(() -> list.entries().stream().noneMatch(each -> each.folder().startsWith(home)));
  }

  @Test
  void aLaunchFillsTheChartPlaysItsChampionStopsAndResumes() throws Exception {
    experiment("row", "evolve parameters with genetic(population: 50)");
    var configuration = configuration("evolving/row.experiment");
    configuration.setAttribute(Setting.SEED.key(), "-7");
    configuration.setAttribute(Setting.POPULATION.key(), "6");
    configuration.setAttribute(Setting.GENERATIONS.key(), "1000000");
    configuration.setAttribute(Setting.THREADS.key(), "1");
    configuration.setAttribute(Setting.OUTPUT.key(), "evolving/first try");
    var launch = configuration.launch("run", null);
    var folder = home.resolve("first try");

    Events.await(PATIENCE_SECONDS, () -> status(folder).generations() >= 3);
    assertEquals(State.RUNNING, status(folder).state());
    Events.await(() -> creature.text().contains("at half the step"));
    assertTrue(creature.text().startsWith("Champion of first try"), creature.text());
    assertTrue(player.isPlaying());
    player.setPlaying(false);

    Launches.stop(folder);
    Events.await(PATIENCE_SECONDS, () -> launch.isTerminated() && !entry(folder).isBusy());
    assertEquals("paused", row("first try").getText(1));
    var run = Run.open(folder);
    int done = run.status().generations();
    assertEquals(-7, run.seed());
    assertEquals(6, run.members(0).size());
    Events.await(() -> fitness.chart().marks().stream().anyMatch(mark -> mark.x() == done - 1));

    var first = run.generations(0).get(0);
    var best = fitness.chart().marks().stream().filter(mark -> mark.x() == 0);
    click(fitness.chart(), best.max(Comparator.comparingDouble(Mark::y)).orElseThrow());
    var replayed = awaitReplay();
    assertEquals(
        run.creature(replayed).result(), player.playback().orElseThrow().result().orElseThrow());

    Launches.resume(folder, OptionalInt.of(done + 2));
    Events.await(PATIENCE_SECONDS, () -> status(folder).generations() == done + 2);
    assertEquals(first, run.generations(0).get(0));
    Events.await(() -> fitness.chart().marks().stream().anyMatch(mark -> mark.x() == done + 1));

    var console = (IConsoleView) page.showView(IConsoleConstants.ID_CONSOLE_VIEW);
    Events.await(() -> console.getConsole() != null);
    assertTrue(console.getWordWrap(), "a long warning is wrapped, not cut off");
  }

  @Test
  void aConfigurationThatCannotRunSaysWhy() throws Exception {
    experiment("row", "evolve parameters with genetic()");
    var missing = configuration("evolving/swim.experiment");
    assertEquals("There is no file evolving/swim.experiment.", refusal(missing));
    var crowd = configuration("evolving/row.experiment");
    crowd.setAttribute(Setting.POPULATION.key(), "0");
    assertEquals("Population must be a whole number, 1 or more.", refusal(crowd));
    assertFalse(Files.exists(home.resolve("runs")));
  }

  @Test
  void eachChartReplaysTheCreatureUnderTheMouse() throws Exception {
    var run = select(SyntheticRun.write(home.resolve("synthetic"), 4, 25, 1));
    long champion = run.status().champion();
    for (var mode : List.of("By generation", "Every creature", "Sorted")) {
      Events.choose(fitness.chart().getParent(), mode);
      Events.await(() -> !fitness.chart().marks().isEmpty());
      var marks = fitness.chart().marks();
      assertEquals(mode.equals("By generation") ? 4 * 4 : 98, marks.size(), mode);
      click(fitness.chart(), Collections.max(marks, Comparator.comparingDouble(Mark::y)));
      assertEquals(champion, awaitReplay(), mode);
    }
  }

  @Test
  void aChampionThatLosesItsScoreAtHalfTheStepIsFlagged() throws Exception {
    var sound = select(SyntheticRun.write(home.resolve("sound"), 2, 5, 0.71));
    assertEquals(Ui.brief(0.71 * sound.status().best()), row("sound").getText(4));
    assertEquals(null, row("sound").getImage(4));
    select(SyntheticRun.write(home.resolve("fragile"), 2, 5, 0.69));
    assertTrue(row("fragile").getImage(4) != null);

    var genotype = sound.genotype(1);
    var unknown = OptionalLong.empty();
    player.load(
        new Showing("", "", genotype, sound.conditions(1), OptionalDouble.of(-1), true, unknown),
        true);
    Events.await(() -> creature.text().contains("keeps less than 70%"));
    player.load(
        new Showing("", "", genotype, sound.conditions(1), OptionalDouble.of(99), false, unknown),
        true);
    Events.await(() -> creature.text().contains("Score") && creature.text().contains("99.000"));
    assertFalse(creature.text().contains("70%"));
  }

  @Test
  void theEnginesAreOfferedWithWhatTheyAreFor() {
    var shell = new Shell(runs.tree().getShell());
    var engines = new EngineList(shell);
    assertEquals("", engines.chosen());
    Events.choose(shell, "lanes: Many creatures at once, in 2D or 3D, for fast evolution");
    assertEquals("lanes", engines.chosen());
    engines.choose("uninstalled");
    assertEquals("uninstalled", engines.chosen());
    engines.choose("");
    assertEquals("As in the experiment", engines.control().getText());
    shell.dispose();
  }

  @Test
  void theReferenceScoreStandsBesideTheOthersOnceARunHasOne() throws Exception {
    var search = "evolve parameters with genetic(population: 4)";
    var column = runs.tree().getColumn(5);
    assertEquals("Reference", column.getText());
    select(evolveHere("plain", "world ode4j()\n" + search));
    Events.await(() -> column.getWidth() == 0);

    var run = select(evolveHere("fast", search));
    Events.await(() -> column.getWidth() > 0);
    assertEquals(Ui.brief(run.status().reference().score()), row("fast").getText(5));
    assertEquals(Ui.brief(run.status().trueScore().score()), row("fast").getText(3));
    assertEquals("", row("plain").getText(5));
  }

  @Test
  void aDamagedRunIsListedWithItsFault() throws Exception {
    var folder = Files.createDirectory(home.resolve("broken"));
    Files.writeString(folder.resolve("run.db"), "These words are not a database. ".repeat(50));
    list.refresh();
    Events.await(() -> list.find(folder).isPresent());
    assertEquals("unreadable", row("broken").getText(1));
    assertTrue(((Entry.Unreadable) entry(folder)).reason().contains("not the database"));
    assertEquals(
        "These words are not a database. ".repeat(50), Files.readString(folder.resolve("run.db")));
  }

  @Test
  void theGalleryTellsWhyACreatureFailedAndMakesAnExperimentOfOne() throws Exception {
    var run = select(SyntheticRun.write(home.resolve("synthetic"), 25, 2, 1));
    var population = (PopulationView) page.showView(Ui.POPULATION);
    var gallery = population.gallery();
    Events.await(
        () -> !gallery.creatures().isEmpty() && gallery.creatures().get(0).creature().id() == 49);
    var tile = gallery.tile(1);
    var middle = new Point(tile.x + tile.width / 2, tile.y + tile.height / 2);
    player.clear();
    Events.drag(gallery, middle, middle, 0);
    assertEquals(50, awaitReplay());
    Events.await(() -> population.details().contains("Failed: made-up failure"));
    assertTrue(population.details().contains("Parents: #48"), population.details());

    Offspring.openExperiment(run, 49);
    Events.await(
        () ->
            page.getActiveEditor() != null
                && page.getActiveEditor().getTitle().equals("synthetic-49.experiment"));
    var file = Adapters.adapt(page.getActiveEditor().getEditorInput(), IFile.class);
    var plan = Scripts.onDisk().experiment(file.getLocation().toPath(), Overrides.NONE).orThrow();
    assertEquals(run.genotype(49).gene(0), plan.founders().get(0).gene(0));
    assertEquals(1, plan.stages().size());
    assertEquals(0.5, plan.lastStage().conditions().run());
    assertEquals("script", plan.lastStage().search().asMap().get("start"));
  }

  @Test
  void speciesTheMapAndTheFrontAreDrawnAndReplay() throws Exception {
    var population = (PopulationView) page.showView(Ui.POPULATION);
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
      Events.await(
          () ->
              !chart.marks().isEmpty()
                  && chart.marks().get(0).pick().run().folder().equals(run.folder()));
      int expected =
          switch (search.getKey()) {
            case "Species" -> run.species(0).size();
            case "Map" -> run.map(1).orElseThrow().cells().size();
            default -> run.members(1).size();
          };
      assertEquals(expected, chart.marks().size(), search.getKey());
      click(chart, chart.marks().get(0));
      long id = awaitReplay();
      assertEquals(
          run.creature(id).result(), player.playback().orElseThrow().result().orElseThrow());
      Events.await(() -> population.details().startsWith("Creature " + id + "\n"));
    }
  }

  private Path experiment(String name, String clauses) throws Exception {
    return Files.writeString(
        home.resolve(name + ".experiment"),
        "experiment Row {\ncreature Rower\ntrial settle 0.1s, run 0.5s\n%s\nfor 2 generations\n}"
            .formatted(clauses));
  }

  private Run evolveHere(String name, String clauses) throws Exception {
    var loaded = Scripts.onDisk().experiment(experiment(name, clauses), Overrides.NONE);
    try (var evaluator = new ThreadedEvaluator(1)) {
      return new Driver(evaluator, new Stop(), new Observer() {})
          .evolve(home.resolve(name), Recipe.of(loaded, Variant.NONE), loaded.orThrow());
    }
  }

  private static ILaunchConfigurationWorkingCopy configuration(String experiment) throws Exception {
    var type =
        DebugPlugin.getDefault().getLaunchManager().getLaunchConfigurationType(Launches.TYPE);
    var configuration = type.newInstance(null, "row");
    configuration.setAttribute(Setting.EXPERIMENT.key(), experiment);
    return configuration;
  }

  private static String refusal(ILaunchConfiguration configuration) {
    return assertThrows(CoreException.class, () -> configuration.launch("run", null)).getMessage();
  }

  /**
   * Waits for the workbench to discover a run, as it would one started in a terminal, and selects it.
   */
  private Run select(Run run) throws Exception {
    Events.await(() -> status(run.folder()).state() == State.FINISHED);
    list.select(List.of(run.folder()));
    return run;
  }

  private Entry entry(Path folder) {
    return list.find(folder).orElseThrow();
  }

  /**
   * Returns a run's status as the views know it, or an empty status if they do not know the run yet.
   */
  private Status status(Path folder) {
    return list.find(folder).orElse(null) instanceof Entry.Single single
        ? single.status()
        : new Status(State.PAUSED, 0, 0, 0, 0, 0, 0L, 0, 0, null, null, null, null, null);
  }

  private TreeItem row(String name) {
    return Stream.of(runs.tree().getItems())
        .filter(item -> item.getText().equals(name))
        .findFirst()
        .orElseThrow();
  }

  private void click(Chart chart, Mark mark) {
    player.clear();
    Events.drag(chart, chart.locate(mark), chart.locate(mark), 0);
  }

  /**
   * Waits for a replay to be simulated, and returns the id of its creature.
   */
  private long awaitReplay() throws Exception {
    Events.await(() -> player.playback().flatMap(Playback::result).isPresent());
    player.setPlaying(false);
    return Replays.get().shown().orElseThrow().id();
  }
}
