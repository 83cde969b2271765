<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.tagmata.core.engines">
    <engine name="lanes" class="org.tagmata.physics.lanes.internal.LanesEngine"
        description="Many creatures at once, in 2D or 3D, for fast evolution.">
      <parameter name="step" unit="s" default="0.01s" min="0.01ms" max="0.1s"
          description="The physics time step. A shorter step is slower and more accurate."/>
      <parameter name="reference" choices="auto jbox2d ode4j" default="auto"
          description="The engine that also scores a planar champion. For any other it is ode4j. With auto it is jbox2d, unless a joint has a spring or armature."/>
      <parameter name="vectors" type="boolean" default="true"
          description="Whether to use the processor's vectors where Java offers them. The results are the same either way."/>
    </engine>
  </extension>
</plugin>
