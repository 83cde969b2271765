<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.tagmata.core.neurons">
    <neuron name="sum" class="org.tagmata.trial.internal.neurons.FormulaNeuron"
        description="a + b + c.">
      <input name="a"/>
      <input name="b" optional="true"/>
      <input name="c" optional="true"/>
    </neuron>
    <neuron name="difference" class="org.tagmata.trial.internal.neurons.FormulaNeuron"
        description="a - b.">
      <input name="a"/>
      <input name="b"/>
    </neuron>
    <neuron name="absoluteDifference" class="org.tagmata.trial.internal.neurons.FormulaNeuron"
        description="The size of a - b.">
      <input name="a"/>
      <input name="b"/>
    </neuron>
    <neuron name="product" class="org.tagmata.trial.internal.neurons.FormulaNeuron"
        description="a * b * c.">
      <input name="a"/>
      <input name="b"/>
      <input name="c" optional="true"/>
    </neuron>
    <neuron name="divide" class="org.tagmata.trial.internal.neurons.FormulaNeuron"
        description="a / b, or 0 if both are 0.">
      <input name="a"/>
      <input name="b"/>
    </neuron>
    <neuron name="scale" class="org.tagmata.trial.internal.neurons.FormulaNeuron"
        description="a times a factor.">
      <input name="a"/>
      <parameter name="factor" default="1"
          description="The factor."/>
    </neuron>
    <neuron name="complement" class="org.tagmata.trial.internal.neurons.FormulaNeuron"
        description="Mirrors a within the span: 1 - a, or -a if signals have a sign.">
      <input name="a"/>
    </neuron>
    <neuron name="abs" class="org.tagmata.trial.internal.neurons.FormulaNeuron"
        description="a without its sign.">
      <input name="a"/>
    </neuron>
    <neuron name="interpolate" class="org.tagmata.trial.internal.neurons.FormulaNeuron"
        description="a when share is 0, b when it is 1, and in between.">
      <input name="a"/>
      <input name="b"/>
      <input name="share"/>
    </neuron>
    <neuron name="min" class="org.tagmata.trial.internal.neurons.FormulaNeuron"
        description="The least input.">
      <input name="a"/>
      <input name="b"/>
      <input name="c" optional="true"/>
    </neuron>
    <neuron name="max" class="org.tagmata.trial.internal.neurons.FormulaNeuron"
        description="The greatest input.">
      <input name="a"/>
      <input name="b"/>
      <input name="c" optional="true"/>
    </neuron>
    <neuron name="sign" class="org.tagmata.trial.internal.neurons.FormulaNeuron"
        description="-1, 0 or 1, as a is below, at or above 0.">
      <input name="a"/>
    </neuron>
    <neuron name="threshold" class="org.tagmata.trial.internal.neurons.FormulaNeuron"
        description="The top of the span if a is above the level, else its bottom.">
      <input name="a"/>
      <parameter name="level" default="0.5"
          description="The level."/>
    </neuron>
    <neuron name="greaterThan" class="org.tagmata.trial.internal.neurons.FormulaNeuron"
        description="The top of the span if a is above b, else its bottom.">
      <input name="a"/>
      <input name="b"/>
    </neuron>
    <neuron name="switch" class="org.tagmata.trial.internal.neurons.FormulaNeuron"
        description="a if the test is above the middle of the span, else b.">
      <input name="test"/>
      <input name="a"/>
      <input name="b" optional="true"/>
    </neuron>
    <neuron name="tanh" class="org.tagmata.trial.internal.neurons.FormulaNeuron"
        description="The hyperbolic tangent, from -1 to 1.">
      <input name="a"/>
    </neuron>
    <neuron name="sigmoid" class="org.tagmata.trial.internal.neurons.FormulaNeuron"
        description="The logistic curve, from 0 to 1.">
      <input name="a"/>
      <parameter name="slope" default="1"
          description="Multiplies the input."/>
    </neuron>
    <neuron name="sin" class="org.tagmata.trial.internal.neurons.FormulaNeuron"
        description="The sine of a in radians.">
      <input name="a"/>
    </neuron>
    <neuron name="cos" class="org.tagmata.trial.internal.neurons.FormulaNeuron"
        description="The cosine of a in radians.">
      <input name="a"/>
    </neuron>
    <neuron name="atan" class="org.tagmata.trial.internal.neurons.FormulaNeuron"
        description="The arc tangent, in radians.">
      <input name="a"/>
    </neuron>
    <neuron name="log" class="org.tagmata.trial.internal.neurons.FormulaNeuron"
        description="The natural logarithm of the size of a.">
      <input name="a"/>
    </neuron>
    <neuron name="exp" class="org.tagmata.trial.internal.neurons.FormulaNeuron"
        description="e to the power of a.">
      <input name="a"/>
    </neuron>
    <neuron name="delay" class="org.tagmata.trial.internal.neurons.DelayNeuron"
        description="What a was a while ago; 0 until then.">
      <input name="a"/>
      <parameter name="time" unit="s" default="0.1s" min="0" max="60"
          description="How long ago, rounded to ticks."/>
    </neuron>
    <neuron name="derivative" class="org.tagmata.trial.internal.neurons.FormulaNeuron"
        description="How much a would change in the given time at its present rate.">
      <input name="a"/>
      <parameter name="time" unit="s" default="0.1s" min="0" max="60"
          description="That time."/>
    </neuron>
    <neuron name="integrate" class="org.tagmata.trial.internal.neurons.FormulaNeuron"
        description="Adds a up over time, staying within the span.">
      <input name="a"/>
      <parameter name="time" unit="s" default="1s" min="1ms" max="60"
          description="How long an input of 1 takes to add 1."/>
    </neuron>
    <neuron name="smooth" class="org.tagmata.trial.internal.neurons.FormulaNeuron"
        description="Follows a slowly.">
      <input name="a"/>
      <parameter name="time" unit="s" default="0.1s" min="0" max="60"
          description="Its time constant."/>
    </neuron>
    <neuron name="memory" class="org.tagmata.trial.internal.neurons.FormulaNeuron"
        description="Takes in a while the gate is above the middle of the span, and holds it otherwise.">
      <input name="a"/>
      <input name="gate"/>
    </neuron>
    <neuron name="constant" class="org.tagmata.trial.internal.neurons.FormulaNeuron"
        description="A fixed value.">
      <parameter name="value" default="1"
          description="The value."/>
    </neuron>
    <neuron name="sinusoidal" class="org.tagmata.trial.internal.neurons.FormulaNeuron"
        description="A sine wave around the middle of the span.">
      <input name="pace" optional="true"/>
      <parameter name="frequency" unit="Hz" default="1Hz" min="0" max="1000"
          description="Cycles a second. An input multiplies it by 1 + pace."/>
      <parameter name="phase" unit="deg" default="0"
          description="Where in its cycle it starts."/>
      <parameter name="amplitude" default="1" min="0" max="1000"
          description="The share of the span that it covers."/>
    </neuron>
    <neuron name="saw" class="org.tagmata.trial.internal.neurons.FormulaNeuron"
        description="A wave that rises steadily and drops at once.">
      <input name="pace" optional="true"/>
      <parameter name="frequency" unit="Hz" default="1Hz" min="0" max="1000"
          description="Cycles a second. An input multiplies it by 1 + pace."/>
      <parameter name="phase" unit="deg" default="0"
          description="Where in its cycle it starts."/>
      <parameter name="amplitude" default="1" min="0" max="1000"
          description="The share of the span that it covers."/>
    </neuron>
    <neuron name="clock" class="org.tagmata.trial.internal.neurons.FormulaNeuron"
        description="Rises over the span as time passes, then stays at its top.">
      <parameter name="over" unit="s" default="5s" positive="true"
          description="How long it rises."/>
    </neuron>
    <neuron name="noise" class="org.tagmata.trial.internal.neurons.NoiseNeuron"
        description="A new uniform draw from the span at each tick, the same for the same seed."/>
    <neuron name="network"
        description="Fully connected layers that feed forward.">
      <parameter name="inputs" type="paths"
          description="Signals, neurons and constants; 1 gives a bias."/>
      <parameter name="hidden" type="integer" default="0" min="0" max="10000" list="true"
          description="Neurons in the hidden layer, a list for several layers, or 0 for none."/>
      <parameter name="outputs" type="paths"
          description="The actuators that it drives."/>
      <parameter name="activation" choices="tanh sigmoid" default="tanh"
          description="The function of its neurons."/>
      <parameter name="weights" list="true" optional="true"
          description="For each neuron in turn, a weight for each of the layer before."/>
    </neuron>
  </extension>
</plugin>
