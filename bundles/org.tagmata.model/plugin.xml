<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.emf.ecore.generated_package">
    <package uri="urn:tagmata:model:1" class="org.tagmata.model.ModelPackage" genModel="model/tagmata.genmodel"/>
  </extension>
</plugin>
