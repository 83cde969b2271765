<?xml version="1.0" encoding="UTF-8"?>
<!-- Not in the product: releng/extras makes a p2 site of it. -->
<feature id="org.tagmata.extras.feature" label="Tagmata Extra Measures" version="1.0.0.qualifier">
  <description>Adds the measures costOfTransport, uprightness and gaitRegularity.</description>
  <plugin id="org.tagmata.extras" version="0.0.0"/>
</feature>
