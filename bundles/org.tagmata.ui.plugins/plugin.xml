<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.4"?>
<plugin>
  <extension point="org.eclipse.ui.startup">
    <startup class="org.tagmata.ui.plugins.internal.PluginStartup"/>
  </extension>
  <extension point="org.eclipse.ui.preferencePages">
    <page id="org.tagmata.ui.plugins.page" name="Plug-ins" class="org.tagmata.ui.plugins.internal.PluginsPreferencePage"/>
  </extension>
  <extension point="org.eclipse.ui.commands">
    <command id="org.tagmata.ui.plugins.install" name="Install New Software..."
        description="Installs plug-ins from a p2 site or its zip"
        defaultHandler="org.tagmata.ui.plugins.internal.InstallNewSoftwareHandler"/>
  </extension>
  <extension point="org.eclipse.ui.menus">
    <menuContribution locationURI="menu:help?after=additions">
      <command commandId="org.tagmata.ui.plugins.install" mnemonic="S"/>
      <command commandId="org.eclipse.ui.window.preferences" label="Installed Plug-ins" mnemonic="P">
        <parameter name="preferencePageId" value="org.tagmata.ui.plugins.page"/>
      </command>
    </menuContribution>
  </extension>
</plugin>
