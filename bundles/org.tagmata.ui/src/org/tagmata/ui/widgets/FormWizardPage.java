package org.tagmata.ui.widgets;

import java.io.File;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.wizard.WizardPage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.FileDialog;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.jspecify.annotations.Nullable;

/** A wizard page made of labelled fields, which is validated after every change. */
public final class FormWizardPage extends WizardPage {
  private final Consumer<FormWizardPage> addFields;
  private final Supplier<@Nullable String> validator;
  private @Nullable Composite grid;

  /**
   * Creates a page.
   *
   * @param addFields adds the fields when the page's control is created
   * @param validator returns why the wizard cannot finish, or null if it can; an empty string
   *     blocks finishing without showing a message
   */
  public FormWizardPage(
      String title,
      String description,
      Consumer<FormWizardPage> addFields,
      Supplier<@Nullable String> validator) {
    super(title, title, null);
    this.addFields = addFields;
    this.validator = validator;
    setDescription(description);
  }

  @Override
  public void createControl(Composite parent) {
    grid = new Composite(parent, SWT.NONE);
    GridLayoutFactory.swtDefaults().numColumns(2).margins(12, 12).spacing(12, 8).applyTo(grid);
    setControl(grid);
    addFields.accept(this);
    validate();
  }

  @Override
  public void setVisible(boolean visible) {
    super.setVisible(visible);
    if (visible) {
      getControl().setFocus();
    }
  }

  /** Adds a single-line text field. */
  public void addText(String label, String initial, Consumer<String> onChange) {
    var text = new Text(addRow(label), SWT.BORDER);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(text);
    text.setText(initial);
    text.selectAll();
    text.addModifyListener(
        event -> {
          onChange.accept(text.getText().strip());
          validate();
        });
  }

  /** Adds a drop-down list of options. */
  public <T> void addChoice(
      String label, List<T> options, T initial, Function<T, String> name, Consumer<T> onChange) {
    var combo = new Combo(addRow(label), SWT.READ_ONLY);
    GridDataFactory.fillDefaults().grab(true, false).hint(420, SWT.DEFAULT).applyTo(combo);
    combo.setItems(options.stream().map(name).toArray(String[]::new));
    combo.select(options.indexOf(initial));
    combo.addModifyListener(
        event -> {
          if (combo.getSelectionIndex() >= 0) {
            onChange.accept(options.get(combo.getSelectionIndex()));
            validate();
          }
        });
  }

  /** Adds a check box. */
  public void addCheckBox(String label, boolean initial, Consumer<Boolean> onChange) {
    var button = new Button(addRow(""), SWT.CHECK);
    button.setText(label);
    button.setSelection(initial);
    button.addListener(
        SWT.Selection,
        event -> {
          onChange.accept(button.getSelection());
          validate();
        });
  }

  /**
   * Adds a field for the path of a file, with a Browse button.
   *
   * @param style {@link SWT#OPEN} or {@link SWT#SAVE}
   * @param filter supplies the patterns of the files to show, such as "*.xml;*.urdf"
   */
  public Text addFileField(
      String label, int style, Supplier<String> filter, Consumer<String> onChange) {
    var fieldAndButton = new Composite(addRow(label), SWT.NONE);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(fieldAndButton);
    GridLayoutFactory.fillDefaults().numColumns(2).applyTo(fieldAndButton);
    var text = new Text(fieldAndButton, SWT.BORDER);
    GridDataFactory.fillDefaults().grab(true, false).hint(320, SWT.DEFAULT).applyTo(text);
    text.addModifyListener(
        event -> {
          onChange.accept(text.getText().strip());
          validate();
        });
    var browse = new Button(fieldAndButton, SWT.PUSH);
    browse.setText("B&rowse...");
    browse.addListener(
        SWT.Selection,
        event -> {
          var dialog = new FileDialog(getShell(), style);
          var current = new File(text.getText().strip());
          dialog.setFilterPath(current.getParent());
          dialog.setFileName(current.getName());
          dialog.setFilterExtensions(filter.get(), "*");
          Optional.ofNullable(dialog.open()).ifPresent(text::setText);
        });
    return text;
  }

  private Composite addRow(String label) {
    var parent = Objects.requireNonNull(grid);
    new Label(parent, SWT.NONE).setText(label);
    return parent;
  }

  private void validate() {
    var message = validator.get();
    setErrorMessage(message == null || message.isEmpty() ? null : message);
    setPageComplete(message == null);
  }
}
