package org.tagmata.tests.race;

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
import org.tagmata.race.internal.rules.Attempt;
import org.tagmata.race.internal.rules.Finish;
import org.tagmata.race.internal.rules.Hand;
import org.tagmata.race.internal.rules.KeyMap;
import org.tagmata.race.internal.rules.Press;
import org.tagmata.race.internal.rules.Race;
import org.tagmata.race.internal.rules.Track;
import org.tagmata.race.internal.rules.Venue;

/**
 * Checks the rules of the race: timing, lanes, keys and ghosts.
 */
class RulesTest {
  private static final Venue EASY = Racing.shipped("easy", 3, KeyMap.SIZE, true);
  private static final double STEP = 0.02;

  private final Hand hand = new Hand();

  @Test
  void keysThatCopyAFairBrainTieWithItAndTheLimitIsTwiceItsTime() {
    var copy = Racing.attempt(EASY, "Copy", 0, Racing.copying(EASY)).finish();
    assertThat(copy).isEqualTo(EASY.brainFinish());
    assertThat(copy.finished()).isTrue();
    assertThat(copy.time()).isBetween((copy.steps() - 1) * STEP, copy.steps() * STEP);
    assertThat(copy.speed()).isEqualTo(3 / copy.time());
    assertThat(EASY.track().limit()).isEqualTo(2 * copy.time());
  }

  @Test
  void oneWhoDoesNothingRunsOutOfTimeAndLoses() {
    try (var race = started(new Race.Brain())) {
      while (race.phase() != Race.Phase.OVER) {
        race.advance(0.1);
      }
      assertThat(race.result(0).outcome()).isEqualTo(Finish.Outcome.TIME_UP);
      assertThat(race.time()).isCloseTo(EASY.track().limit(), within(STEP));
      assertThat(race.result(0).speed()).isCloseTo(0, within(0.05));
      assertThat(race.winner()).hasValue(1);
    }
  }

  @Test
  void goingBackwardsGivesANegativeSpeed() {
    var track = EASY.track();
    var reversed =
        Venue.of(
            new Track(
                "",
                track.creature(),
                track.physics(),
                3,
                true,
                track.heading() + Math.PI,
                track.width(),
                track.keys(),
                track.limit()));
    var finish = Racing.attempt(reversed, "", 0, Racing.copying(EASY)).finish();
    assertThat(finish.distance()).isLessThan(-2);
    assertThat(finish.speed()).isEqualTo(finish.distance() / track.limit());
  }

  @Test
  void theWallsHoldACreatureThatRunsAcrossTheLane() {
    var track = EASY.track();
    var crossed =
        Venue.of(
            new Track(
                "",
                track.creature(),
                track.physics(),
                30,
                true,
                track.heading() + Math.PI / 2,
                track.width(),
                track.keys(),
                track.limit()));
    double farthest = 0;
    try (var runner = crossed.brain()) {
      while (runner.finish().isEmpty()) {
        runner.step();
        farthest =
            Math.max(
                farthest,
                Math.abs(runner.frame().centre().dot(crossed.track().turn().rotate(Vec3.Y))));
      }
    }
    assertThat(track.width() / 2).isLessThan(2);
    assertThat(farthest).isBetween(0.1, track.width() / 2);
  }

  @Test
  void theFrameRateChangesNothing() {
    var hashes = new HashSet<Finish>();
    for (int frames : new int[] {1, 7, 50}) {
      try (var race = started(new Race.Brain())) {
        race.advance(STEP / 2);
        for (int beat = 0; beat < 4; beat++) {
          hand.hold(1 << beat % 2);
          for (int frame = 0; frame < frames; frame++) {
            race.advance(0.3 / frames);
          }
        }
        hand.hold(0);
        race.giveUp();
        assertThat(race.attempts(Instant.EPOCH).get(0).presses())
            .containsExactly(
                new Press(0, 0, 15),
                new Press(0, 30, 45),
                new Press(1, 15, 30),
                new Press(1, 45, 60));
        hashes.add(race.result(0));
      }
    }
    assertThat(hashes).hasSize(1);
  }

  @Test
  void nothingMovesInTheCountdownOrAPauseAndATapBetweenStepsCounts() {
    try (var race = new Race(EASY, new Race.Person("Ann", hand), new Race.Brain())) {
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
      assertThat(attempt.presses()).containsExactly(new Press(1, 0, 1));
      assertThat(attempt.finish().outcome()).isEqualTo(Finish.Outcome.GAVE_UP);
      assertThat(attempt.finish().time()).isEqualTo(EASY.track().limit());
      assertThat(EASY.replay(attempt)).isPresent();
    }
  }

  @Test
  void aGhostRunsAsItsAttemptDidAndTwoPeopleEachMakeAnAttempt() {
    var earlier = Racing.attempt(EASY, "Bo", 0, Racing.copying(EASY));
    try (var ghostly = started(new Race.Ghost(earlier));
        var both = started(new Race.Person("Bo", new Hand()))) {
      hand.hold(3);
      while (ghostly.phase() != Race.Phase.OVER || both.phase() != Race.Phase.OVER) {
        ghostly.advance(0.5);
        both.advance(0.5);
      }
      assertThat(ghostly.lanes().get(1).runner().finish()).contains(earlier.finish());
      assertThat(ghostly.attempts(Instant.EPOCH))
          .extracting(Attempt::player)
          .containsExactly("Ann");
      assertThat(both.attempts(Instant.EPOCH))
          .extracting(each -> each.presses().size())
          .containsExactly(2, 0);
    }
  }

  @Test
  void theShippedCreaturesFinishAndAskForMoreKeysAndThenMoreSpeed() {
    var venues =
        Stream.of("easy", "medium", "hard")
            .map(name -> Racing.shipped(name, 10, KeyMap.SIZE, false))
            .toList();
    assertThat(venues).allMatch(venue -> venue.brainFinish().finished());
    assertThat(venues.stream().map(venue -> venue.track().keyCount())).containsExactly(6, 12, 12);
    assertThat(venues.get(2).track().limit()).isLessThan(venues.get(1).track().limit() / 2);
    assertThat(EASY.track().keys()).doesNotHaveDuplicates();
    var hard = venues.get(2).track().keys();
    assertThat(hard).hasSizeGreaterThan(KeyMap.SIZE);
    assertThat(Set.copyOf(hard)).hasSize(KeyMap.SIZE);
  }

  @Test
  void servosThatTheBrainMovesAlikeShareAKeyInThePlaneToo() {
    var worm =
        Racing.creature(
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
    var venue = Venue.lay("", worm, Racing.conditions(worm, ""), 1, 2, false);
    assertThat(venue.track().keys()).containsExactly(0, 1, 1, 0);
    try (var runner = venue.runner(step -> 2)) {
      runner.step();
      assertThat(runner.frame().activations()).containsExactly(-1f, 1f, 1f, -1f);
    }
  }

  @Test
  void aBodyWithNothingToWorkIsRefused() {
    var stone = Racing.creature("creature Stone { segment body: sphere(0.2) }");
    assertThatThrownBy(() -> Venue.lay("", stone, EASY.conditions(), 3, 4, false))
        .hasMessageContaining("no muscle");
  }

  @Test
  void bothHalvesOfTheKeyboardHaveOnePatternAndARebindingNeverLosesAKey() {
    assertThat(KeyMap.USUAL.bits(0, Set.of((int) 'a', (int) 'w', (int) 'k'))).isEqualTo(0b100001);
    assertThat(KeyMap.USUAL.bits(1, Set.of((int) 'j', (int) 'i', (int) 's'))).isEqualTo(0b100001);
    var swapped = KeyMap.USUAL.with(0, 0, 'k').with(1, 0, '7');
    assertThat(List.of(swapped.code(0, 0), swapped.code(1, 0), swapped.code(1, 1)))
        .containsExactly((int) 'k', (int) '7', (int) 'a');
    assertThat(KeyMap.parse(swapped.text())).isEqualTo(swapped);
    assertThat(KeyMap.parse("1 1")).isEqualTo(KeyMap.USUAL);
  }

  private void tap(int keys) {
    hand.hold(keys);
    hand.hold(0);
  }

  private Race started(Race.Entrant opponent) {
    var race = new Race(EASY, new Race.Person("Ann", hand), opponent);
    race.start();
    List.of(1.0, 1.0, 1.0).forEach(race::advance);
    return race;
  }
}
