<robot name="stilt">
  <link name="world"/>
  <link name="rail"/>
  <link name="lift"/>
  <link name="trunk">
    <inertial><mass value="4"/><inertia ixx="0.07" iyy="0.02" izz="0.06"/></inertial>
    <visual><geometry><box size="0.1 0.4 0.2"/></geometry></visual>
  </link>
  <link name="leg">
    <inertial><origin xyz="0 0 -0.2"/><mass value="1"/><inertia ixx="0.014" iyy="0.014" izz="0.0005"/></inertial>
    <collision><origin xyz="0 0 -0.2"/><geometry><cylinder radius="0.03" length="0.4"/></geometry></collision>
  </link>
  <joint name="along" type="prismatic"><parent link="world"/><child link="rail"/><axis xyz="0 1 0"/><limit lower="1" upper="-1"/></joint>
  <joint name="up" type="prismatic"><parent link="rail"/><child link="lift"/><axis xyz="0 0 1"/><limit lower="1" upper="-1"/></joint>
  <joint name="lean" type="continuous"><parent link="lift"/><child link="trunk"/></joint>
  <joint name="hip" type="revolute">
    <parent link="trunk"/><child link="leg"/><origin xyz="0 0.15 -0.1"/><limit lower="-1" upper="1" effort="30" velocity="8"/>
  </joint>
  <transmission name="hip">
    <joint name="hip"><hardwareInterface>hardware_interface/EffortJointInterface</hardwareInterface></joint>
  </transmission>
</robot>
