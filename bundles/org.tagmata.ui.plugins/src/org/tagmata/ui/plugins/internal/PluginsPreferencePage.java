package org.tagmata.ui.plugins.internal;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import org.eclipse.jface.dialogs.MessageDialog;
import org.eclipse.jface.dialogs.ProgressMonitorDialog;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.layout.TableColumnLayout;
import org.eclipse.jface.preference.PreferencePage;
import org.eclipse.jface.viewers.ArrayContentProvider;
import org.eclipse.jface.viewers.ColumnLabelProvider;
import org.eclipse.jface.viewers.ColumnWeightData;
import org.eclipse.jface.viewers.StructuredSelection;
import org.eclipse.jface.viewers.TableViewer;
import org.eclipse.jface.viewers.TableViewerColumn;
import org.eclipse.jface.widgets.WidgetFactory;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Text;
import org.eclipse.ui.IWorkbench;
import org.eclipse.ui.IWorkbenchPreferencePage;
import org.tagmata.loader.ExternalPlugin;
import org.tagmata.loader.PluginFolders;
import org.tagmata.loader.PluginInstallation;
import org.tagmata.plugins.install.PluginInstaller;

/**
 * The preference page that lists the user's plug-ins, where each came from and which words it adds.
 * Its Install and Remove buttons act at once, without Apply.
 */
public final class PluginsPreferencePage extends PreferencePage
    implements IWorkbenchPreferencePage {
  // The least size of the table. The dialog cuts off a page that asks for more than it has.
  private static final int WIDTH = 200;
  private static final int HEIGHT = 100;

  @Override
  public void init(IWorkbench workbench) {
    noDefaultAndApplyButton();
  }

  @Override
  protected Control createContents(Composite parent) {
    return new PageContents(parent);
  }

  private static String describe(ExternalPlugin plugin) {
    var text = new StringBuilder();
    plugin.faults().forEach(fault -> text.append("Problem: ").append(fault).append("\n"));
    for (var word : plugin.words()) {
      text.append("%s %s: %s\n".formatted(word.kind().label(), word.name(), word.description()));
    }
    return text + "\nFrom: " + plugin.source().origin() + "\nFile: " + plugin.source().file();
  }

  private static final class PageContents extends Composite {
    private final TableViewer table;
    private final Button removeButton;
    private final Text details;

    PageContents(Composite parent) {
      super(parent, SWT.NONE);
      GridLayoutFactory.fillDefaults().applyTo(this);
      var wide = GridDataFactory.fillDefaults().grab(true, false).hint(WIDTH, SWT.DEFAULT);
      WidgetFactory.label(SWT.WRAP)
          .text("Plug-ins add words to the language. " + PluginInstaller.WARNING)
          .layoutData(wide.create())
          .create(this);
      var area = GridDataFactory.fillDefaults().grab(true, true).hint(WIDTH, HEIGHT);
      var frame = WidgetFactory.composite(SWT.NONE).layoutData(area.create()).create(this);
      var columns = new TableColumnLayout();
      frame.setLayout(columns);
      table = new TableViewer(frame, SWT.BORDER | SWT.SINGLE | SWT.FULL_SELECTION);
      table.getTable().setHeaderVisible(true);
      table.setContentProvider(ArrayContentProvider.getInstance());
      addColumn(table, columns, "Plug-in", 3, ExternalPlugin::name);
      addColumn(table, columns, "Version", 3, each -> each.identity().version().toString());
      addColumn(
          table,
          columns,
          "Adds",
          4,
          each -> each.faults().isEmpty() ? each.describeWords() : "Has a problem");
      addColumn(table, columns, "From", 4, each -> each.source().origin());

      var buttons =
          WidgetFactory.composite(SWT.NONE)
              .layout(GridLayoutFactory.fillDefaults().numColumns(2).equalWidth(true).create())
              .layoutData(GridDataFactory.fillDefaults().create())
              .create(this);
      var button =
          WidgetFactory.button(SWT.PUSH).supplyLayoutData(GridDataFactory.fillDefaults()::create);
      button
          .text("&Install File...")
          .create(buttons)
          .addListener(SWT.Selection, event -> install());
      removeButton = button.text("&Remove").create(buttons);
      removeButton.addListener(SWT.Selection, event -> remove());
      details =
          WidgetFactory.text(SWT.BORDER | SWT.MULTI | SWT.WRAP | SWT.READ_ONLY | SWT.V_SCROLL)
              .layoutData(area.create())
              .create(this);
      table.addSelectionChangedListener(event -> showSelected());
      reload();
    }

    private static void addColumn(
        TableViewer table,
        TableColumnLayout layout,
        String title,
        int weight,
        Function<ExternalPlugin, String> text) {
      var column = new TableViewerColumn(table, SWT.NONE);
      column.getColumn().setText(title);
      column.setLabelProvider(
          ColumnLabelProvider.createTextProvider(row -> text.apply((ExternalPlugin) row)));
      layout.setColumnData(column.getColumn(), new ColumnWeightData(weight));
    }

    private void reload() {
      var plugins = PluginInstallation.refresh().plugins();
      table.setInput(plugins);
      table.setSelection(new StructuredSelection(plugins.stream().limit(1).toList()));
      showSelected();
    }

    private void showSelected() {
      if (table.getStructuredSelection().getFirstElement() instanceof ExternalPlugin plugin) {
        details.setText(describe(plugin));
        removeButton.setEnabled(plugin.source().installed());
      } else {
        details.setText(
            "Install a jar or a zip here, or use Help > Install New Software for a site."
                + PluginFolders.ofUser()
                    .map(home -> " Or put a jar in " + home.dropins())
                    .orElse(""));
        removeButton.setEnabled(false);
      }
    }

    private void install() {
      var dialog = new FileDialog(getShell(), SWT.OPEN);
      dialog.setText("Install a Plug-in");
      dialog.setFilterExtensions(new String[] {"*.jar;*.zip"});
      var file = dialog.open();
      if (file != null && PluginDialogs.confirmInstall(file)) {
        runWithProgress(installer -> installer.install(List.of(file), Path.of("")));
      }
    }

    private void remove() {
      if (table.getStructuredSelection().getFirstElement() instanceof ExternalPlugin plugin
          && MessageDialog.openConfirm(
              getShell(),
              "Remove Plug-in",
              "Remove "
                  + plugin.name()
                  + "? Scripts and runs that use its words will need it again.")) {
        runWithProgress(installer -> installer.remove(plugin.name()));
      }
    }

    private void runWithProgress(InstallerAction action) {
      try {
        new ProgressMonitorDialog(getShell())
            .run(
                true,
                false,
                monitor -> {
                  try {
                    action.run(PluginInstaller.ofUser());
                  } catch (IOException e) {
                    throw new InvocationTargetException(e);
                  }
                });
      } catch (InvocationTargetException e) {
        PluginDialogs.showError("Plug-ins", String.valueOf(e.getTargetException().getMessage()));
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
      }
      reload();
    }
  }

  private interface InstallerAction {
    void run(PluginInstaller installer) throws IOException;
  }
}
