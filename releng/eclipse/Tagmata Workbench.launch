<?xml version="1.0" encoding="UTF-8"?>
<launchConfiguration type="org.eclipse.pde.ui.RuntimeWorkbench">
  <booleanAttribute key="useProduct" value="true"/>
  <stringAttribute key="product" value="org.tagmata.ui.product"/>
  <stringAttribute key="location" value="${workspace_loc}/../runtime-tagmata"/>
  <booleanAttribute key="default" value="false"/>
  <booleanAttribute key="useCustomFeatures" value="true"/>
  <booleanAttribute key="automaticIncludeRequirements" value="true"/>
  <stringAttribute key="featureDefaultLocation" value="workspace"/>
  <stringAttribute key="featurePluginResolution" value="workspace"/>
  <booleanAttribute key="clearConfig" value="true"/>
  <stringAttribute key="pde.version" value="3.3"/>
  <stringAttribute key="org.eclipse.jdt.launching.SOURCE_PATH_PROVIDER" value="org.eclipse.pde.ui.workbenchClasspathProvider"/>
  <stringAttribute key="org.eclipse.jdt.launching.WORKING_DIRECTORY" value="${project_loc:tagmata}"/>
  <stringAttribute key="org.eclipse.jdt.launching.PROGRAM_ARGUMENTS" value="-consoleLog"/>
  <stringAttribute key="org.eclipse.jdt.launching.VM_ARGUMENTS" value="&quot;@${project_loc:tagmata}/features/org.tagmata.feature/root/jvm.options&quot; &quot;-Dtagmata.launcher=${project_loc:tagmata}/tagmata&quot; &quot;-Dtagmata.examples=${project_loc:tagmata}/examples&quot; &quot;-Djava.util.logging.config.file=${project_loc:tagmata}/features/org.tagmata.feature/root/logging.properties&quot; &quot;-Dlog4j.configuration=file:${project_loc:tagmata}/features/org.tagmata.feature/root/logging.properties&quot;"/>
  <setAttribute key="selected_features">
    <setEntry value="org.tagmata.feature:default"/>
  </setAttribute>
  <setAttribute key="additional_plugins">
    <setEntry value="org.apache.aries.spifly.dynamic.bundle:0.0.0:default:true:2:true"/>
    <setEntry value="slf4j.simple:0.0.0:default:true:2:true"/>
  </setAttribute>
</launchConfiguration>
