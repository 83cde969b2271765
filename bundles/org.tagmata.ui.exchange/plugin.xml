<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.ui.importWizards">
    <wizard id="org.tagmata.ui.exchange.import" name="MJCF or URDF Model"
        class="org.tagmata.ui.exchange.internal.ImportWizard"/>
  </extension>
  <extension point="org.eclipse.ui.exportWizards">
    <wizard id="org.tagmata.ui.exchange.export" name="Creature"
        class="org.tagmata.ui.exchange.internal.ExportWizard"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:file?after=additions">
      <command commandId="org.eclipse.ui.file.import" label="Import..." mnemonic="I">
        <parameter name="importWizardId" value="org.tagmata.ui.exchange.import"/>
      </command>
      <command commandId="org.eclipse.ui.file.export" label="Export..." mnemonic="E">
        <parameter name="exportWizardId" value="org.tagmata.ui.exchange.export"/>
      </command>
    </menuContribution>
  </extension>
</plugin>
