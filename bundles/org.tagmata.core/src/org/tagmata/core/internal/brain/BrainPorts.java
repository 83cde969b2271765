package org.tagmata.core.internal.brain;

import java.util.List;
import org.tagmata.core.internal.kernel.Lanes;
import org.tagmata.core.internal.kernel.Table;
import org.tagmata.core.internal.neurons.NeuronFields;
import org.tagmata.core.internal.physics.CreatureTables;

/**
 * The tables that connect a brain to its body, in all lanes of a batch.
 * @param lanes the context that made the tables
 * @param body the state that the brain's sensors read
 * @param activations for each actuator, a table whose layout begins with {@link NeuronFields#SLOT}
 * @param senseTouches brings the body's contact flags up to date
 */
public record BrainPorts(
    Lanes lanes, CreatureTables body, List<Table> activations, Runnable senseTouches) {}
