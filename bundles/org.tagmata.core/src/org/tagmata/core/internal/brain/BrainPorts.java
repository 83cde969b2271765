package org.tagmata.core.internal.brain;

import java.util.List;
import org.tagmata.core.internal.kernel.Lanes;
import org.tagmata.core.internal.kernel.Table;
import org.tagmata.core.internal.neurons.NeuronFields;
import org.tagmata.core.internal.physics.CreatureTables;

/**
 * What a brain is wired to, in every lane.
 *
 * @param body the state that its sensors read
 * @param activations for each actuator, a table that begins as a {@link NeuronFields#SLOT} does
 * @param senseTouches brings the touches of the body up to date
 */
public record BrainPorts(
    Lanes lanes, CreatureTables body, List<Table> activations, Runnable senseTouches) {}
