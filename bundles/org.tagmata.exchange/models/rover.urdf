<?xml version="1.0"?>
<!-- Has a little of everything that an import keeps. -->
<robot name="rover">
  <material name="paint"><color rgba="0 0.4 1 1"/></material>
  <link name="base"/>
  <joint name="mount" type="fixed"><parent link="base"/><child link="hull"/><origin xyz="0 0 0.2"/></joint>
  <link name="hull">
    <inertial>
      <origin xyz="0.05 0 0" rpy="0 0 1.5707963268"/><mass value="5"/>
      <inertia ixx="0.2" iyy="0.1" izz="0.25" ixy="0" ixz="0" iyz="0"/>
    </inertial>
    <visual><geometry><mesh filename="package://rover/hull.stl"/></geometry><material name="paint"/></visual>
    <collision><geometry><box size="0.6 0.3 0.1"/></geometry></collision>
  </link>
  <joint name="axle" type="continuous">
    <parent link="hull"/><child link="wheel"/><origin xyz="-0.2 0.25 0" rpy="1.5707963268 0 0"/>
    <axis xyz="0 0 1"/><limit effort="4" velocity="12"/>
  </joint>
  <link name="wheel">
    <contact><lateral_friction value="0.7"/></contact>
    <inertial><mass value="0.5"/><inertia ixx="0.0013" iyy="0.0013" izz="0.0025"/></inertial>
    <collision><geometry><cylinder radius="0.1" length="0.04"/></geometry></collision>
  </link>
  <joint name="shoulder_yaw" type="revolute">
    <parent link="hull"/><child link="gimbal"/><origin xyz="0.3 0 0.1"/>
    <axis xyz="0 0 1"/><limit lower="-1" upper="1" effort="20" velocity="3"/>
  </joint>
  <link name="gimbal"/>
  <joint name="shoulder_pitch" type="revolute">
    <parent link="gimbal"/><child link="arm"/>
    <axis xyz="0 1 0"/><limit lower="-0.5" upper="0.25" effort="25" velocity="3"/><dynamics damping="0.3" friction="0.1"/>
  </joint>
  <link name="arm">
    <inertial><origin xyz="0.2 0 0"/><mass value="1"/><inertia ixx="0.001" iyy="0.015" izz="0.015"/></inertial>
    <collision><origin xyz="0.2 0 0" rpy="0 1.5707963268 0"/><geometry><capsule radius="0.03" length="0.34"/></geometry></collision>
  </link>
  <joint name="wrist" type="spherical"><parent link="arm"/><child link="hand"/><origin xyz="0.45 0 0"/></joint>
  <link name="hand">
    <inertial><mass value="0.3"/><inertia ixx="0.0002" iyy="0.0002" izz="0.0002"/></inertial>
    <collision><geometry><sphere radius="0.04"/></geometry></collision>
  </link>
  <joint name="poke" type="prismatic">
    <parent link="hand"/><child link="finger"/><origin xyz="0.08 0 0"/>
    <limit lower="0" upper="0.05" effort="9" velocity="0.2"/><mimic joint="shoulder_yaw"/>
  </joint>
  <link name="finger">
    <inertial><mass value="0.12"/><inertia ixx="0.000008" iyy="0.00004" izz="0.00004"/></inertial>
    <collision><geometry><mesh filename="finger.obj"/></geometry></collision>
  </link>
  <gazebo reference="wheel"><mu1>1</mu1></gazebo>
</robot>
