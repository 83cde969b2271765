package org.tagmata.core.internal.brain;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.tagmata.core.body.Anatomy;
import org.tagmata.core.body.GrownActuator;
import org.tagmata.core.engine.CreatureState;
import org.tagmata.core.internal.brain.Circuit.Term;
import org.tagmata.core.internal.brain.Endpoint.Sensor;
import org.tagmata.core.internal.check.Failure;
import org.tagmata.core.math.Interval;
import org.tagmata.core.math.RandomStream;
import org.tagmata.core.neuron.NeuronFunction;
import org.tagmata.core.neuron.Tick;

/** A circuit at work in one trial. It ticks at its own rate, whatever the physics step. */
public final class Mind implements Controller {
  /** Keeps a tick that falls on a step from slipping to the next one by rounding. */
  private static final double EARLY = 1e-9;

  private static final NeuronFunction PLAIN = (inputs, tick) -> inputs[0];
  private static final Interval PULL = new Interval(0, 1);

  private final Circuit circuit;
  private final Anatomy anatomy;
  private final long seed;
  private final double rate;
  private final Interval range;
  private final Interval span;
  private final Senses senses;
  private final Sums sums;
  private final int[] order;
  private final int[] firstSum;
  private final NeuronFunction[] functions;
  private final double[][] inputs;
  private final RandomStream[] streams;
  private final double[] values;

  /** What cells read: the values themselves, or in a stepwise brain those of the last tick. */
  private final double[] visible;

  private final boolean stepwise;
  private final Tick now = new Now();
  private final Sensor[] sensors;

  /** The actuators that a line drives. */
  private final int[] driven;

  /** The time of the next tick. */
  private double due;

  private long ticks;
  private int firing;

  /** Makes a brain whose neurons are all at 0. */
  public Mind(Circuit circuit, double[] genes, Anatomy anatomy, long seed) {
    this.circuit = circuit;
    this.anatomy = anatomy;
    this.seed = seed;
    var settings = circuit.settings().at(genes);
    rate = settings.number("rate");
    range = settings.range("range");
    span = new Interval(Math.max(-1, range.low()), Math.min(1, range.high()));
    stepwise = settings.text("propagation").equals("stepwise");
    senses = new Senses(anatomy, span);
    order = circuit.order().stream().mapToInt(Integer::intValue).toArray();
    int count = circuit.cells().size();
    firstSum = new int[count + 1];
    functions = new NeuronFunction[count];
    inputs = new double[count][];
    streams = new RandomStream[count];
    var all = new ArrayList<List<Term>>();
    for (int i = 0; i < count; i++) {
      var cell = circuit.cells().get(i);
      var function = cell.function();
      functions[i] = function == null ? PLAIN : function.at(genes).create(NeuronFunction.class);
      inputs[i] = new double[cell.inputs().size()];
      all.addAll(cell.inputs());
      firstSum[i + 1] = all.size();
    }
    circuit.drives().forEach(drive -> all.add(drive == null ? List.of() : drive));
    sums = new Sums(all, genes);
    sensors = circuit.sensors().toArray(Sensor[]::new);
    driven = IntStream.range(0, circuit.drives().size()).filter(this::drives).toArray();
    values = new double[1 + count + circuit.sensors().size()];
    values[0] = 1;
    visible = stepwise ? new double[values.length] : values;
  }

  @Override
  public void perceive(Surroundings surroundings) {
    senses.perceive(surroundings);
  }

  @Override
  public boolean drives(int actuator) {
    return circuit.drives().get(actuator) != null;
  }

  @Override
  public void control(double time, CreatureState state, double[] activations) {
    while (due <= time + EARLY) {
      tick(state, activations);
      due = ++ticks / rate;
    }
  }

  @Override
  public List<Float> signals() {
    var signals = new Float[values.length - 1];
    for (int i = 0; i < signals.length; i++) {
      signals[i] = (float) values[i + 1];
    }
    return List.of(signals);
  }

  private void tick(CreatureState state, double[] activations) {
    for (int i = 0; i < sensors.length; i++) {
      values[1 + functions.length + i] = senses.read(sensors[i], state, activations);
    }
    if (stepwise) {
      System.arraycopy(values, 0, visible, 0, values.length);
    }
    for (int cell : order) {
      values[1 + cell] = range.clamp(fire(cell));
    }
    for (int i : driven) {
      double sum = sums.of(firstSum[functions.length] + i, values);
      var actuator = anatomy.actuators().get(i);
      if (Double.isNaN(sum)) {
        throw new Failure("the brain told " + actuator.name() + " NaN");
      }
      boolean muscle = actuator.kind() == GrownActuator.Kind.MUSCLE;
      activations[i] = muscle ? PULL.clamp(sum) : span.toSigned(span.clamp(sum));
    }
  }

  private double fire(int cell) {
    var operands = inputs[cell];
    for (int i = 0; i < operands.length; i++) {
      operands[i] = sums.of(firstSum[cell] + i, visible);
    }
    firing = cell;
    double output;
    try {
      output = functions[cell].fire(operands, now);
    } catch (RuntimeException e) {
      throw new Failure(describe(cell) + " " + Failure.thrown(e));
    }
    if (Double.isNaN(output)) {
      throw new Failure(describe(cell) + " gave NaN");
    }
    return output;
  }

  private String describe(int cell) {
    var grown = circuit.cells().get(cell);
    var function = grown.function();
    return "in '"
        + grown.name()
        + "', "
        + (function == null ? "the sum" : Failure.name(function.fixed().word()));
  }

  private final class Now implements Tick {
    @Override
    public double time() {
      return due;
    }

    @Override
    public double period() {
      return 1 / rate;
    }

    @Override
    public Interval span() {
      return span;
    }

    @Override
    public RandomStream random() {
      if (streams[firing] == null) {
        // Keyed by name, so that adding a neuron leaves the noise of the others alone.
        streams[firing] = RandomStream.of(seed, circuit.cells().get(firing).name().hashCode());
      }
      return streams[firing];
    }
  }
}
