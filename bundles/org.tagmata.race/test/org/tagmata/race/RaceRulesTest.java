package org.tagmata.race;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.time.Instant;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.tagmata.core.math.Vec3;
import org.tagmata.race.rules.HeldKeys;
import org.tagmata.race.rules.KeyPress;
import org.tagmata.race.rules.LaneResult;
import org.tagmata.race.rules.PreparedTrack;
import org.tagmata.race.rules.Race;
import org.tagmata.race.rules.RaceAttempt;
import org.tagmata.race.rules.RaceKeyMap;
import org.tagmata.race.rules.RaceTrack;

/** Checks the rules of the race: timing, lanes, keys and ghosts. */
class RaceRulesTest {
  private static final PreparedTrack EASY =
      RaceFixtures.shippedTrack("easy", 3, RaceKeyMap.KEYS_PER_PLAYER, true);
  private static final double STEP = 0.02;

  private final HeldKeys heldKeys = new HeldKeys();

  @Test
  void keysThatCopyAFairBrainTieWithItAndTheLimitIsTwiceItsTime() {
    var copy = RaceFixtures.attempt(EASY, "Copy", 0, RaceFixtures.keysCopyingBrain(EASY)).finish();
    assertThat(copy).isEqualTo(EASY.brainResult());
    assertThat(copy.finished()).isTrue();
    assertThat(copy.time()).isBetween((copy.steps() - 1) * STEP, copy.steps() * STEP);
    assertThat(copy.speed()).isEqualTo(3 / copy.time());
    assertThat(EASY.track().limit()).isEqualTo(2 * copy.time());
  }

  @Test
  void aPlayerWhoDoesNothingRunsOutOfTimeAndLoses() {
    try (var race = started(new Race.Brain())) {
      while (race.phase() != Race.Phase.OVER) {
        race.advance(0.1);
      }
      assertThat(race.result(0).outcome()).isEqualTo(LaneResult.Outcome.TIME_UP);
      assertThat(race.time()).isCloseTo(EASY.track().limit(), within(STEP));
      assertThat(race.result(0).speed()).isCloseTo(0, within(0.05));
      assertThat(race.winner()).hasValue(1);
    }
  }

  @Test
  void goingBackwardsGivesANegativeSpeed() {
    var track = EASY.track();
    var reversed = turnedTrack(3, Math.PI);
    var finish =
        RaceFixtures.attempt(reversed, "", 0, RaceFixtures.keysCopyingBrain(EASY)).finish();
    assertThat(finish.distance()).isLessThan(-2);
    assertThat(finish.speed()).isEqualTo(finish.distance() / track.limit());
  }

  @Test
  void theWallsHoldACreatureThatRunsAcrossTheLane() {
    var track = EASY.track();
    var crossed = turnedTrack(30, Math.PI / 2);
    double farthest = 0;
    try (var simulation = crossed.simulateBrain()) {
      while (simulation.result().isEmpty()) {
        simulation.step();
        farthest =
            Math.max(
                farthest,
                Math.abs(
                    simulation.frame().centre().dot(crossed.track().rotation().rotate(Vec3.Y))));
      }
    }
    assertThat(track.width() / 2).isLessThan(2);
    assertThat(farthest).isBetween(0.1, track.width() / 2);
  }

  @Test
  void theFrameRateChangesNothing() {
    var results = new HashSet<LaneResult>();
    for (int frames : new int[] {1, 7, 50}) {
      try (var race = started(new Race.Brain())) {
        race.advance(STEP / 2);
        for (int beat = 0; beat < 4; beat++) {
          heldKeys.set(1 << beat % 2);
          for (int frame = 0; frame < frames; frame++) {
            race.advance(0.3 / frames);
          }
        }
        heldKeys.set(0);
        race.giveUp();
        assertThat(race.attempts(Instant.EPOCH).get(0).presses())
            .containsExactly(
                new KeyPress(0, 0, 15),
                new KeyPress(0, 30, 45),
                new KeyPress(1, 15, 30),
                new KeyPress(1, 45, 60));
        results.add(race.result(0));
      }
    }
    assertThat(results).hasSize(1);
  }

  @Test
  void nothingMovesInTheCountdownOrAPauseAndATapBetweenStepsCounts() {
    try (var race = new Race(EASY, new Race.Person("Ann", heldKeys), new Race.Brain())) {
      race.start();
      tap(1);
      List.of(1.0, 1.0, 0.9).forEach(race::advance);
      assertThat(race.phase()).isEqualTo(Race.Phase.COUNTDOWN);
      assertThat(race.time()).isZero();
      race.advance(0.11);
      tap(2);
      race.advance(0.1);
      race.pause();
      race.advance(1);
      assertThat(race.time()).isEqualTo(5 * STEP);
      race.giveUp();
      var attempt = race.attempts(Instant.EPOCH).get(0);
      assertThat(attempt.presses()).containsExactly(new KeyPress(1, 0, 1));
      assertThat(attempt.finish().outcome()).isEqualTo(LaneResult.Outcome.GAVE_UP);
      assertThat(attempt.finish().time()).isEqualTo(EASY.track().limit());
      assertThat(EASY.replay(attempt)).isPresent();
    }
  }

  @Test
  void aGhostRunsAsItsAttemptDidAndTwoPeopleEachMakeAnAttempt() {
    var earlier = RaceFixtures.attempt(EASY, "Bo", 0, RaceFixtures.keysCopyingBrain(EASY));
    try (var ghostly = started(new Race.Ghost(earlier));
        var both = started(new Race.Person("Bo", new HeldKeys()))) {
      heldKeys.set(3);
      while (ghostly.phase() != Race.Phase.OVER || both.phase() != Race.Phase.OVER) {
        ghostly.advance(0.5);
        both.advance(0.5);
      }
      assertThat(ghostly.lanes().get(1).simulation().result()).contains(earlier.finish());
      assertThat(ghostly.attempts(Instant.EPOCH))
          .extracting(RaceAttempt::player)
          .containsExactly("Ann");
      assertThat(both.attempts(Instant.EPOCH))
          .extracting(each -> each.presses().size())
          .containsExactly(2, 0);
    }
  }

  @Test
  void theShippedCreaturesFinishAndAskForMoreKeysAndThenMoreSpeed() {
    var preparedTracks = Stream.of("easy", "medium", "hard").map(RaceFixtures::usersTrack).toList();
    assertThat(preparedTracks).allMatch(prepared -> prepared.brainResult().finished());
    assertThat(preparedTracks.stream().map(prepared -> prepared.track().keyCount()))
        .containsExactly(4, 10, 12);
    assertThat(preparedTracks.get(2).track().limit())
        .isLessThan(preparedTracks.get(1).track().limit() / 2);
    assertThat(EASY.track().keys()).doesNotHaveDuplicates();
    var hard = preparedTracks.get(2).track().keys();
    assertThat(hard).hasSizeGreaterThan(RaceKeyMap.KEYS_PER_PLAYER);
    assertThat(Set.copyOf(hard)).hasSize(RaceKeyMap.KEYS_PER_PLAYER);
  }

  @Test
  void servosThatTheBrainMovesAlikeShareAKeyInThePlaneToo() {
    var worm =
        RaceFixtures.creature(
            """
        planar creature Worm {
            segment ring: box(0.4, 0.2, 0.1) repeat 5 {
                joint spine: revolute(axis: y, limits: -30deg .. 30deg) -> ring { servo(torque: 30) }
            }
            brain {
                wave = sinusoidal(frequency: 1Hz)
                spine[1].servo = wave
                spine[2].servo = -1 * wave
                spine[3].servo = -1 * wave
                spine[4].servo = wave
            }
        }
        """);
    var prepared = PreparedTrack.design("", worm, RaceFixtures.conditions(worm, ""), 1, 2, false);
    assertThat(prepared.track().keys()).containsExactly(0, 1, 1, 0);
    try (var simulation = prepared.simulateKeys(step -> 2)) {
      simulation.step();
      assertThat(simulation.frame().activations()).containsExactly(-1f, 1f, 1f, -1f);
    }
  }

  @Test
  void aBodyWithNoActuatorIsRefused() {
    var stone = RaceFixtures.creature("creature Stone { segment body: sphere(0.2) }");
    assertThatThrownBy(() -> PreparedTrack.design("", stone, EASY.conditions(), 3, 4, false))
        .hasMessageContaining("no muscle");
  }

  @Test
  void bothHalvesOfTheKeyboardHaveOnePatternAndARebindingNeverLosesAKey() {
    assertThat(RaceKeyMap.DEFAULT.mask(0, Set.of((int) 'a', (int) 'w', (int) 'k')))
        .isEqualTo(0b100001);
    assertThat(RaceKeyMap.DEFAULT.mask(1, Set.of((int) 'j', (int) 'i', (int) 's')))
        .isEqualTo(0b100001);
    var swapped = RaceKeyMap.DEFAULT.rebound(0, 0, 'k').rebound(1, 0, '7');
    assertThat(List.of(swapped.code(0, 0), swapped.code(1, 0), swapped.code(1, 1)))
        .containsExactly((int) 'k', (int) '7', (int) 'a');
    assertThat(RaceKeyMap.parse(swapped.format())).isEqualTo(swapped);
    assertThat(RaceKeyMap.parse("1 1")).isEqualTo(RaceKeyMap.DEFAULT);
  }

  private void tap(int keys) {
    heldKeys.set(keys);
    heldKeys.set(0);
  }

  /**
   * Returns the easy track with another distance, and with its lane turned by an angle in radians.
   */
  private static PreparedTrack turnedTrack(double distance, double angle) {
    var track = EASY.track();
    return PreparedTrack.of(
        new RaceTrack(
            "",
            track.creature(),
            track.physics(),
            distance,
            true,
            track.heading() + angle,
            track.width(),
            track.keys(),
            track.limit()));
  }

  private Race started(Race.Entrant opponent) {
    var race = new Race(EASY, new Race.Person("Ann", heldKeys), opponent);
    race.start();
    List.of(1.0, 1.0, 1.0).forEach(race::advance);
    return race;
  }
}
