<?xml version="1.0" encoding="UTF-8"?>
<plugin>
  <extension point="org.tagmata.core.measures">
    <measure name="costOfTransport" class="org.tagmata.extras.internal.CostOfTransportMeasure"
        description="The actuators' work divided by weight times distance; less is more efficient. A creature that does no work costs 0, so reward distance too.">
      <parameter name="least" unit="m" default="1cm" positive="true"
          description="The least distance to divide by, so that standing still has a finite cost."/>
    </measure>
    <measure name="uprightness" class="org.tagmata.extras.internal.UprightnessMeasure"
        description="The cosine of the root's tilt, averaged over time: 1 if always upright, 0 on its side, -1 on its back."/>
    <measure name="gaitRegularity" class="org.tagmata.extras.internal.GaitRegularityMeasure"
        description="How alike one stride is to the next: 1 if the motion of the centre of mass repeats exactly, 0 without a rhythm or at rest.">
      <parameter name="longest" unit="s" default="2s" positive="true"
          description="The longest stride to look for. At most half the trial is searched."/>
    </measure>
  </extension>
</plugin>
