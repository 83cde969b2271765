package org.tagmata.ui.internal.wizards;

import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.layout.GridLayoutFactory;
import org.eclipse.jface.wizard.WizardPage;
import org.eclipse.swt.SWT;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Text;
import org.jspecify.annotations.Nullable;

/** The one page of a wizard: rows of fields, and what is wrong with them. */
final class Form extends WizardPage {
  private final Consumer<Form> fields;
  private final Supplier<@Nullable String> fault;
  private @Nullable Composite grid;

  /**
   * Makes a page.
   *
   * @param fields adds the rows, when the page is shown
   * @param fault says why the wizard cannot finish, or gives null
   */
  Form(String title, String about, Consumer<Form> fields, Supplier<@Nullable String> fault) {
    super(title, title, null);
    this.fields = fields;
    this.fault = fault;
    setDescription(about);
  }

  @Override
  public void createControl(Composite parent) {
    grid = new Composite(parent, SWT.NONE);
    GridLayoutFactory.swtDefaults().numColumns(2).margins(12, 12).spacing(12, 8).applyTo(grid);
    setControl(grid);
    fields.accept(this);
    validate();
  }

  void text(String label, String initial, Consumer<String> changed) {
    var text = new Text(row(label), SWT.BORDER);
    GridDataFactory.fillDefaults().grab(true, false).applyTo(text);
    text.setText(initial);
    text.selectAll();
    text.addModifyListener(
        event -> {
          changed.accept(text.getText().strip());
          validate();
        });
  }

  <T> void choice(
      String label, List<T> options, T initial, Function<T, String> name, Consumer<T> changed) {
    var combo = new Combo(row(label), SWT.READ_ONLY);
    GridDataFactory.fillDefaults().grab(true, false).hint(420, SWT.DEFAULT).applyTo(combo);
    combo.setItems(options.stream().map(name).toArray(String[]::new));
    combo.select(options.indexOf(initial));
    combo.addModifyListener(
        event -> {
          if (combo.getSelectionIndex() >= 0) {
            changed.accept(options.get(combo.getSelectionIndex()));
            validate();
          }
        });
  }

  private Composite row(String label) {
    var parent = Objects.requireNonNull(grid);
    new Label(parent, SWT.NONE).setText(label);
    return parent;
  }

  private void validate() {
    var message = fault.get();
    setErrorMessage(message);
    setPageComplete(message == null);
  }
}
