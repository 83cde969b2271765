<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.tagmata.core.measures">
    <measure name="gate" class="gate.Gate" unit="m" description="The height at the end, once a test lets it be known."/>
  </extension>
</plugin>
