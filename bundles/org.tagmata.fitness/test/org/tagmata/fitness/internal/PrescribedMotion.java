package org.tagmata.fitness.internal;

import java.lang.reflect.Proxy;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import org.tagmata.core.catalog.Arguments;
import org.tagmata.core.engine.Landscape;
import org.tagmata.core.math.Pose;
import org.tagmata.core.math.Vec3;
import org.tagmata.core.measure.Measure;
import org.tagmata.core.measure.TrialView;
import org.tagmata.trial.measure.StateReader;
import org.tagmata.trial.measure.StateSource;

/**
 * A fake trial of 2 s, in which a ball of radius 0.25 m moves and leans by formulas of time and
 * uses 30 W.
 */
record PrescribedMotion(DoubleFunction<Vec3> centre, DoubleUnaryOperator lean) {
  private static final int STEPS = 200;
  private static final double STEP = 0.01;

  /** Level ground with a step of 0.4 m that begins at x = 4. */
  private static final Landscape STAIR =
      new Landscape(
          Vec3.ZERO,
          true,
          1,
          List.of(new Landscape.Obstacle(new Vec3(10, 10, 0.2), Pose.at(new Vec3(14, 0, 0.2)))));

  static PrescribedMotion upright(DoubleFunction<Vec3> centre) {
    return new PrescribedMotion(centre, time -> 0);
  }

  double measure(Arguments word) {
    var time = new double[1];
    var trial =
        (TrialView)
            Proxy.newProxyInstance(
                TrialView.class.getClassLoader(),
                new Class<?>[] {TrialView.class, StateSource.class},
                (proxy, method, arguments) ->
                    method.getName().equals("reader")
                        ? reader(arguments[0].toString(), time)
                        : answer(method.getName(), arguments, time[0]));
    var measure = word.create(Measure.class);
    measure.start(trial);
    for (int step = 1; step <= STEPS; step++) {
      time[0] = step * STEP;
      measure.observe(trial);
    }
    return measure.value(trial);
  }

  private Object answer(String methodName, Object[] arguments, double time) {
    return switch (methodName) {
      case "time" -> time;
      case "countedTime" -> STEPS * STEP;
      case "landscape" -> STAIR;
      case "distanceTo" -> place(arguments[0]).minus(centre.apply(time)).groundLength();
      case "centre" ->
          arguments == null ? centre.apply(time) : centre.apply(time).get((int) arguments[0]);
      case "highestOverGround" -> centre.apply(time).z() + 0.25;
      case "work" -> 30 * time;
      case "place" -> place(arguments[0]);
      default -> throw new UnsupportedOperationException(methodName);
    };
  }

  private static Vec3 place(Object name) {
    return "goal".equals(name) || "cube".equals(name) ? new Vec3(10, 0, 0) : new Vec3(-10, 0, 5);
  }

  private StateReader reader(String quantity, double[] time) {
    return new StateReader() {
      @Override
      public int count() {
        return 1;
      }

      @Override
      public double get(int index) {
        return switch (quantity) {
          case "centre.x" -> centre.apply(time[0]).x();
          case "centre.height" -> centre.apply(time[0]).z();
          case "lowest.height" -> centre.apply(time[0]).z() - 0.25;
          case "highest.height" -> centre.apply(time[0]).z() + 0.25;
          case "upright" -> Math.cos(lean.applyAsDouble(time[0]));
          default -> throw new UnsupportedOperationException(quantity);
        };
      }
    };
  }
}
