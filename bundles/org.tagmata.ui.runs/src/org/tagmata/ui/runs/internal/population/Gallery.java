package org.tagmata.ui.runs.internal.population;

import java.util.ArrayList;
import java.util.List;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import org.eclipse.swt.SWT;
import org.eclipse.swt.graphics.GC;
import org.eclipse.swt.graphics.Rectangle;
import org.eclipse.swt.widgets.Canvas;
import org.eclipse.swt.widgets.Composite;
import org.eclipse.swt.widgets.Event;
import org.jspecify.annotations.Nullable;
import org.tagmata.runs.internal.store.CreatureRecord;
import org.tagmata.runs.internal.store.MemberRecord;
import org.tagmata.runs.internal.store.Run;
import org.tagmata.ui.internal.replay.Ink;
import org.tagmata.ui.runs.internal.chart.Figure;
import org.tagmata.ui.runs.internal.follow.Ui;

/**
 * A scrolling grid with a tile for each creature of a generation. Only the visible tiles are drawn.
 */
public final class Gallery extends Canvas {
  private static final int GAP = 5;
  private static final int BADGE = 14;

  private final Portraits portraits = new Portraits(this);
  private final LongConsumer onChoice;
  private @Nullable Run run;
  private List<MemberRecord> creatures = List.of();
  private long chosen;

  Gallery(Composite parent, LongConsumer onChoice) {
    super(parent, SWT.DOUBLE_BUFFERED | SWT.V_SCROLL);
    this.onChoice = onChoice;
    addListener(SWT.Paint, event -> paint(event.gc));
    addListener(SWT.Resize, event -> measure());
    addListener(SWT.MouseDown, this::click);
    addListener(SWT.KeyDown, this::key);
    addListener(SWT.Traverse, event -> event.doit = event.keyCode == SWT.TAB);
    getVerticalBar().addListener(SWT.Selection, event -> redraw());
  }

  /**
   * Returns the creatures in the order of their tiles.
   */
  public List<MemberRecord> creatures() {
    return creatures;
  }

  /**
   * Returns the bounds of the tile with an index, in the widget's coordinates.
   */
  public Rectangle tile(int index) {
    int pitch = Math.max(Portraits.WIDTH + GAP, (getClientArea().width - GAP) / columns());
    return new Rectangle(
        GAP + index % columns() * pitch,
        GAP + index / columns() * rowHeight() - getVerticalBar().getSelection(),
        Portraits.WIDTH,
        rowHeight() - GAP);
  }

  void show(Run of, List<MemberRecord> members) {
    if (run != of) {
      getVerticalBar().setSelection(0);
    }
    run = of;
    creatures = members;
    measure();
  }

  /**
   * Highlights a creature's tile and scrolls to it. An id of 0 clears the selection.
   */
  void mark(long id) {
    chosen = id;
    int index = indexOfChosen();
    if (index >= 0) {
      var tile = tile(index);
      int below = tile.y + tile.height + GAP - getClientArea().height;
      getVerticalBar()
          .setSelection(
              getVerticalBar().getSelection() + Math.min(tile.y - GAP, Math.max(0, below)));
    }
    redraw();
  }

  private int indexOfChosen() {
    return IntStream.range(0, creatures.size())
        .filter(i -> creatures.get(i).creature().id() == chosen)
        .findFirst()
        .orElse(-1);
  }

  private int columns() {
    return Math.max(1, (getClientArea().width - GAP) / (Portraits.WIDTH + GAP));
  }

  private int rowHeight() {
    return Portraits.HEIGHT + 2 * getFont().getFontData()[0].getHeight() + GAP;
  }

  private void measure() {
    int rows = (creatures.size() + columns() - 1) / columns();
    int height = Math.max(1, getClientArea().height);
    var bar = getVerticalBar();
    bar.setValues(
        bar.getSelection(),
        0,
        Math.max(height, GAP + rows * rowHeight()),
        height,
        rowHeight() / 3,
        height);
    redraw();
  }

  private IntStream inSight() {
    int top = getVerticalBar().getSelection();
    return IntStream.range(
        top / rowHeight() * columns(),
        Math.min(creatures.size(), ((top + getClientArea().height) / rowHeight() + 1) * columns()));
  }

  private void paint(GC gc) {
    var of = run;
    if (of == null) {
      return;
    }
    var ink = Ink.of(this);
    var keys = new ArrayList<Portraits.Key>();
    gc.setAntialias(SWT.ON);
    gc.setInterpolation(SWT.HIGH);
    for (int index : inSight().toArray()) {
      var member = creatures.get(index);
      var key = new Portraits.Key(of, member.creature().id(), ink.theme());
      keys.add(key);
      var tile = tile(index);
      gc.setBackground(
          member.creature().id() == chosen ? ink.tint(ink.blue(), 0.25) : ink.grey(0.05));
      gc.fillRectangle(tile);
      portraits
          .of(key)
          .ifPresent(
              image ->
                  gc.drawImage(
                      image,
                      0,
                      0,
                      image.getBounds().width,
                      image.getBounds().height,
                      tile.x,
                      tile.y,
                      Portraits.WIDTH,
                      Portraits.HEIGHT));
      caption(gc, ink, tile, member);
    }
    portraits.want(keys);
  }

  private void caption(GC gc, Ink ink, Rectangle tile, MemberRecord member) {
    var creature = member.creature();
    boolean failed = creature.fate() == CreatureRecord.Fate.FAILED;
    var score = failed ? "failed" : Ui.brief(creature.result().fitness());
    var extent = gc.stringExtent(score);
    int y = tile.y + (tile.height + Portraits.HEIGHT - extent.y) / 2;
    gc.setForeground(failed ? ink.tint(ink.red(), 1) : ink.grey(1));
    gc.drawString(score, tile.x + (tile.width - extent.x) / 2, y, true);
    gc.setForeground(ink.grey(0.7));
    gc.drawString("#" + creature.id(), tile.x + 3, tile.y + 1, true);
    var species = member.notes().getOrDefault("species", "");
    if (species.matches("[0-9]{1,9}")) {
      gc.setBackground(ink.tint(Figure.hue(Integer.parseInt(species)), 1));
      gc.fillOval(tile.x + tile.width - BADGE, tile.y + 4, BADGE - 4, BADGE - 4);
    }
    boolean framed = creature.id() == chosen;
    gc.setLineWidth(framed ? 2 : 1);
    gc.setForeground(framed ? ink.tint(ink.blue(), 1) : ink.grey(0.15));
    gc.drawRectangle(tile);
  }

  private void click(Event event) {
    setFocus();
    inSight()
        .filter(index -> tile(index).contains(event.x, event.y))
        .findFirst()
        .ifPresent(this::choose);
  }

  private void key(Event event) {
    int index = indexOfChosen();
    switch (event.keyCode) {
      case SWT.ARROW_LEFT -> choose(index - 1);
      case SWT.ARROW_RIGHT -> choose(index + 1);
      case SWT.ARROW_UP -> choose(index - columns());
      case SWT.ARROW_DOWN -> choose(index < 0 ? 0 : index + columns());
      case SWT.HOME -> choose(0);
      case SWT.END -> choose(creatures.size() - 1);
      default -> {
        return;
      }
    }
    event.doit = false;
  }

  private void choose(int index) {
    if (!creatures.isEmpty()) {
      onChoice.accept(
          creatures.get(Math.max(0, Math.min(creatures.size() - 1, index))).creature().id());
    }
  }
}
