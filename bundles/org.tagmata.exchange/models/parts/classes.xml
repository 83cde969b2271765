<mujocoinclude>
  <default>
    <motor ctrlrange="-0.5 0.5"/>
    <geom friction="0.8"/>
    <default class="limb">
      <geom type="capsule" size="0.03" density="400"/>
      <joint damping="0.5" armature="0.01"/>
      <default class="sprung"><joint stiffness="12"/></default>
    </default>
  </default>
</mujocoinclude>
