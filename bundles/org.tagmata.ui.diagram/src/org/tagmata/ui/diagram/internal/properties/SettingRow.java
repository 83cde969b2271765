package org.tagmata.ui.diagram.internal.properties;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.eclipse.jface.layout.GridDataFactory;
import org.eclipse.jface.resource.JFaceResources;
import org.eclipse.swt.SWT;
import org.eclipse.swt.layout.GridData;
import org.eclipse.swt.widgets.Button;
import org.eclipse.swt.widgets.Combo;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Control;
import org.eclipse.swt.widgets.Label;
import org.eclipse.swt.widgets.Listener;
import org.eclipse.swt.widgets.Scale;
import org.eclipse.swt.widgets.Text;
import org.jspecify.annotations.Nullable;
import org.tagmata.core.math.Interval;
import org.tagmata.diagram.internal.edit.Revision;
import org.tagmata.diagram.internal.edit.Setting;
import org.tagmata.model.value.Numbers;

/**
 * The controls of one setting in the Properties view. A number has a field, a unit, a slider and, if it can evolve, a check box and a range.
 */
public final class SettingRow {
  private static final int TICKS = 1000;
  private static final int STEPS = 50;

  /**
   * The least time between two changes of the script by a slider.
   */
  private static final int SLIDE_MILLIS = 50;

  private final Consumer<String> refused;
  private final Label label;
  private final Control value;
  private @Nullable Label unit;
  private @Nullable Scale slider;
  private @Nullable Button evolves;
  private @Nullable Text range;
  private Setting setting;
  private @Nullable Subject subject;
  private @Nullable Interval travel;
  private boolean held;
  private boolean due;

  SettingRow(Composite parent, Setting setting, Consumer<String> refused) {
    this.setting = setting;
    this.refused = refused;
    label = new Label(parent, SWT.NONE);

    GridDataFactory.swtDefaults().indent(8, 0).applyTo(label);
    if (setting.form() instanceof Setting.Amount) {
      value = field(parent, 64, this::set);
      addAmount(parent);
      return;
    }
    if (setting.form() instanceof Setting.Words words) {
      value = words.choices().isEmpty() ? field(parent, 190, this::set) : list(parent, words);
    } else {
      var button =
          setting.form() instanceof Setting.Flag ? checkBox(parent) : new Button(parent, SWT.PUSH);
      button.addListener(SWT.Selection, event -> set(String.valueOf(button.getSelection())));
      value = button;
    }
    GridDataFactory.swtDefaults()
        .span(5, 1)
        .hint(value instanceof Button ? SWT.DEFAULT : 200, SWT.DEFAULT)
        .applyTo(value);
  }

  /**
   * Returns a key that is equal for two settings if the same controls can show either.
   */
  static String shape(Setting setting) {
    return setting.form() instanceof Setting.Words words
        ? words.choices().isEmpty() + " " + words.free()
        : setting.form().getClass().getName();
  }

  public String name() {
    return setting.name();
  }

  /**
   * Returns the field, list or button that holds the value.
   */
  public Control value() {
    return value;
  }

  public Scale slider() {
    return Objects.requireNonNull(slider);
  }

  /**
   * Returns the check box that makes the number a gene.
   */
  public Button evolves() {
    return Objects.requireNonNull(evolves);
  }

  /**
   * Returns whether one of the row's controls has nothing to show for the current setting.
   */
  boolean hides(Control control) {
    var gene = setting.form() instanceof Setting.Amount amount ? amount.gene() : null;
    return (control == evolves && gene == null)
        || (control == range && (gene == null || gene.range().isEmpty()));
  }

  /**
   * Returns the row's controls, from left to right.
   */
  List<Control> controls() {
    return Stream.of(label, value, unit, slider, evolves, range)
        .filter(Objects::nonNull)
        .map(Control.class::cast)
        .toList();
  }

  void show(Subject of, Setting now) {
    subject = of;
    travel = now.key().equals(setting.key()) ? travel : null;
    setting = now;
    label.setText(now.name().replace("&", "&&"));
    String limits =
        now.form() instanceof Setting.Amount amount && !amount.limits().isEmpty()
            ? " It is " + amount.limits() + "."
            : "";
    label.setToolTipText(now.description() + limits);
    value.setToolTipText(now.description() + limits + (now.given() ? "" : " This is the default."));
    var font =
        now.given()
            ? JFaceResources.getDefaultFont()
            : JFaceResources.getFontRegistry().getItalic(JFaceResources.DEFAULT_FONT);
    if (!font.equals(label.getFont())) {
      label.setFont(font);
    }
    if (value instanceof Text field) {
      fill(field, now.value());
    } else if (value instanceof Combo list) {
      var choices = ((Setting.Words) now.form()).choices().toArray(String[]::new);
      if (!Arrays.equals(choices, list.getItems())) {
        list.setItems(choices);
      }
      if (!list.getText().equals(now.value())) {
        list.deselectAll();
        list.setText(now.value());
      }
    } else if (now.form() instanceof Setting.Flag) {
      ((Button) value).setSelection(Boolean.parseBoolean(now.value()));

      ((Button) value).setText(Boolean.parseBoolean(now.value()) ? "yes" : "no");
    } else {
      ((Button) value).setText(now.value());
    }
    if (now.form() instanceof Setting.Amount amount) {
      showAmount(amount);
    }
  }

  private void addAmount(Composite parent) {
    unit = new Label(parent, SWT.NONE);
    unit.setLayoutData(new GridData());

    slider = new Scale(parent, SWT.HORIZONTAL);
    slider.setMaximum(TICKS);

    slider.setPageIncrement(TICKS / 10);
    GridDataFactory.swtDefaults()
        .align(SWT.FILL, SWT.CENTER)
        .grab(true, false)
        .hint(90, SWT.DEFAULT)
        .applyTo(slider);
    slider.addListener(SWT.MouseDown, event -> held = true);
    slider.addListener(SWT.MouseUp, event -> held = false);
    slider.addListener(
        SWT.Selection,
        event -> {
          if (!due) {
            due = true;
            parent.getDisplay().timerExec(SLIDE_MILLIS, this::slide);
          }
        });
    evolves = checkBox(parent);

    evolves.setLayoutData(new GridData());
    evolves.addListener(
        SWT.Selection, event -> evolve(gene -> evolves().getSelection() ? gene.suggested() : ""));
    range = field(parent, 108, typed -> evolve(gene -> typed));
  }

  private void showAmount(Setting.Amount amount) {
    var gene = amount.gene();
    var ends = Objects.requireNonNull(range);
    Objects.requireNonNull(unit).setText(amount.unit());
    evolves().setVisible(!hides(evolves()));
    evolves().setSelection(gene != null && !gene.range().isEmpty());
    evolves().setText(evolves().getSelection() ? "evolves in" : "evolves");
    evolves().setEnabled(gene != null && !gene.suggested().isEmpty());
    ends.setVisible(!hides(ends));
    ends.setToolTipText(
        evolves().getEnabled()
            ? "The range in which it evolves."
            : "Every weight evolves, and all share this range.");
    fill(ends, gene == null ? "" : gene.range());
    if (!held && !due) {
      double number =
          setting.value().isEmpty() ? amount.usual().low() : Double.parseDouble(setting.value());
      // A slider keeps its range until the value reaches an end of it, so that the thumb does not
      // jump.
      var kept =
          travel != null
                  && number > travel.low()
                  && number < travel.high()
                  && !evolves().getSelection()
              ? travel
              : amount.usual();
      travel = kept;
      slider()
          .setIncrement(
              (int) Math.ceil(TICKS / (amount.whole() ? Math.max(1, kept.width()) : STEPS)));
      slider().setSelection((int) Math.round(TICKS * (number - kept.low()) / kept.width()));
      slider()
          .setToolTipText(
              Numbers.format(kept.low(), 4)
                  + " to "
                  + Numbers.format(kept.high(), 4)
                  + " "
                  + amount.unit());
    }
  }

  private void slide() {
    due = false;
    var span = travel;
    if (!value.isDisposed()
        && span != null
        && span.width() > 0
        && setting.form() instanceof Setting.Amount amount) {
      // The value is rounded to steps that are coarse enough for two sliders to be given the same
      // value.
      double most = span.width() / STEPS;
      double power = Math.pow(10, Math.floor(Math.log10(most)));
      double step =
          amount.whole() ? 1 : power * (most >= 5 * power ? 5 : most >= 2 * power ? 2 : 1);
      String text =
          Numbers.format(
              span.clamp(
                  step
                      * Math.round(
                          (span.low() + span.width() * slider().getSelection() / TICKS) / step)),
              6);
      change((now, revision) -> now.change().accept(revision, text), true);
    }
  }

  private void set(String typed) {
    change((now, revision) -> now.change().accept(revision, typed), false);
  }

  private void evolve(Function<Setting.Gene, String> ends) {
    change(
        (now, revision) -> {
          if (now.form() instanceof Setting.Amount amount && amount.gene() != null) {
            amount.gene().change().accept(revision, ends.apply(amount.gene()));
          }
        },
        false);
  }

  private void change(BiConsumer<Setting, Revision> change, boolean sliding) {
    var of = subject;
    if (of != null) {
      of.change(
          setting.key(),
          change,
          sliding,
          reason -> {
            show(of, setting);
            refused.accept(setting.name() + ": " + reason);
          });
    }
  }

  private Combo list(Composite parent, Setting.Words words) {
    var list = new Combo(parent, words.free() ? SWT.DROP_DOWN : SWT.READ_ONLY);

    Listener commit =
        event -> {
          if (!list.getText().equals(setting.value())
              && (words.free() || event.type == SWT.Selection)) {
            set(list.getText());
          }
        };
    list.addListener(SWT.Selection, commit);
    list.addListener(SWT.DefaultSelection, commit);
    list.addListener(SWT.FocusOut, commit);
    return list;
  }

  /**
   * Creates a check box that is exempt from CSS, since the workbench's light theme gives it a background that hides GTK's white tick.
   */
  private static Button checkBox(Composite parent) {
    var box = new Button(parent, SWT.CHECK);
    box.setData("org.eclipse.e4.ui.css.disabled", true);
    box.setBackground(null);
    return box;
  }

  /**
   * Creates a field that submits its text on Enter or when it loses the focus. The widget's data is the text that was last submitted or shown.
   */
  private static Text field(Composite parent, int width, Consumer<String> typed) {
    var field = new Text(parent, SWT.BORDER | SWT.SINGLE);
    GridDataFactory.swtDefaults().hint(width, SWT.DEFAULT).applyTo(field);
    Listener commit =
        event -> {
          if (!field.getText().equals(field.getData())) {
            field.setData(field.getText());
            typed.accept(field.getText());
          }
        };
    field.addListener(SWT.DefaultSelection, commit);
    field.addListener(SWT.FocusOut, commit);
    field.setData("");
    return field;
  }

  /**
   * Sets a field's text, unless the user is in the middle of typing there.
   */
  private static void fill(Text field, String text) {
    if (field.getText().equals(field.getData()) && !field.getText().equals(text)) {
      field.setText(text);
      field.setData(text);
    }
  }
}
