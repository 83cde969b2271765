package org.tagmata.trial.internal.brain;

import java.util.List;
import java.util.function.BiFunction;
import org.tagmata.kernel.KernelCall;
import org.tagmata.kernel.LaneContext;
import org.tagmata.kernel.LaneTable;
import org.tagmata.physics.vector.CreatureTables;
import org.tagmata.trial.internal.neurons.NeuronFields;

/**
 * The tables that connect a brain to its body, in all lanes of a batch.
 *
 * @param lanes the context that made the tables
 * @param body the state that the brain's sensors read
 * @param activations for each actuator, a table whose layout begins with {@link NeuronFields#SLOT}
 * @param senseTouches brings the body's contact flags up to date
 * @param effortReader makes the call that writes an actuator's effort into a slot
 */
public record BrainPorts(
    LaneContext lanes,
    CreatureTables body,
    List<LaneTable> activations,
    Runnable senseTouches,
    BiFunction<Integer, LaneTable, KernelCall> effortReader) {}
