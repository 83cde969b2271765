<?xml version="1.0" encoding="UTF-8"?>
<site>
  <feature id="org.tagmata.extras.feature"><category name="measures"/></feature>
  <category-def name="measures" label="Fitness measures"/>
</site>
