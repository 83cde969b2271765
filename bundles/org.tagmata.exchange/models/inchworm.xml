<mujoco model="inchworm">
  <compiler angle="radian" settotalmass="6"/>
  <default>
    <joint axis="0 1 0" range="-1 1" damping="0.5" armature="0.05" stiffness="4"/>
    <geom type="capsule" size="0.05" contype="1" conaffinity="0"/>
    <motor gear="20" ctrlrange="-1 1"/>
  </default>
  <worldbody>
    <geom type="plane" size="9 9 1" conaffinity="1"/>
    <body name="middle" pos="0 0 0.4">
      <joint type="slide" axis="1 0 0" limited="false" damping="0" armature="0" stiffness="0"/>
      <joint type="slide" axis="0 0 1" limited="false" damping="0" armature="0" stiffness="0"/>
      <joint limited="false" damping="0" armature="0" stiffness="0"/>
      <geom fromto="-0.3 0 0 0.3 0 0"/>
      <body name="head" pos="0.3 0 0"><joint name="neck"/><geom fromto="0 0 0 0.18 0 -0.24"/></body>
      <body name="tail" pos="-0.3 0 0"><joint name="hip"/><geom fromto="0 0 0 -0.18 0 -0.24"/></body>
    </body>
  </worldbody>
  <actuator><motor joint="neck"/><motor joint="hip"/></actuator>
</mujoco>
