<?xml version="1.0"?>
<!-- Has a little of everything that an import keeps. -->
<mujoco model="crab">
  <compiler angle="degree" eulerseq="zyX"/>
  <option gravity="0 0 -3.7" timestep="0.002"/>
  <include file="parts/classes.xml"/>
  <asset><material name="shell" rgba="1 0.2 0 1"/></asset>
  <worldbody>
    <geom name="floor" type="plane" size="5 5 1" friction="0.5"/>
    <light pos="0 0 3"/>
    <body name="shell" pos="0 0 0.5" childclass="limb">
      <freejoint/>
      <geom name="back" type="ellipsoid" size="0.3 0.2 0.08" material="shell"/>
      <geom name="stalk" type="cylinder" fromto="0.2 0 0.05 0.2 0 0.25" size="0.02"/>
      <site name="origin" pos="0 0.1 0.1"/>
      <body name="eye" pos="0.2 0 0.28"><geom type="sphere" size="0.03" mass="0.1"/></body>
      <body name="left leg" pos="0 0.25 0" euler="90 20 10">
        <joint name="hip_swing" axis="0 0 1" range="-30 30"/>
        <joint name="hip_lift" class="sprung" axis="0 1 0" range="-20 50" springref="10"/>
        <geom fromto="0 0 0 0.3 0 0"/>
        <site name="insertion" pos="0.15 0 0.04"/>
        <body name="claw" pos="0.35 0 0" axisangle="0 1 0 40">
          <joint name="pinch" pos="-0.05 0 0" axis="0 1 0" range="20 80" ref="5"/>
          <inertial pos="0.1 0 0" mass="0.4" fullinertia="0.002 0.004 0.005 0.0005 0 0"/>
          <geom type="box" size="0.1 0.02 0.03" pos="0.1 0 0"/>
        </body>
      </body>
      <frame pos="0 -0.25 0" xyaxes="0 -1 0 1 0 0.2">
        <body name="right leg" quat="2 0 0.4 0">
          <joint name="socket" type="ball" limited="false"/>
          <geom size="0.04 0.12" pos="0.16 0 0" zaxis="1 0 0"/>
          <body name="probe" pos="0.35 0 0">
            <joint name="reach" type="slide" axis="1 0 0" range="-0.02 0.1"/>
            <joint name="wag" axis="0 1 1" range="-15 15"/>
            <geom type="sphere" size="0.05"/>
          </body>
        </body>
      </frame>
    </body>
    <body name="pebble" pos="1 0 0.1"><freejoint/><geom size="0.1"/></body>
  </worldbody>
  <contact><exclude body1="eye" body2="claw"/></contact>
  <tendon>
    <spatial name="lifter"><site site="origin"/><site site="insertion"/></spatial>
    <fixed name="linkage"><joint joint="wag" coef="1"/></fixed>
  </tendon>
  <equality><joint name="twins" joint1="wag" joint2="pinch"/></equality>
  <actuator>
    <motor joint="hip_swing" gear="30"/>
    <position joint="pinch" kp="40" kv="4" ctrlrange="0.349066 1.396263" forcerange="-6 6"/>
    <velocity joint="reach" kv="100" ctrlrange="-0.3 0.3"/>
    <muscle name="lift" tendon="lifter" force="80" lengthrange="0.1 0.5"/>
  </actuator>
</mujoco>
