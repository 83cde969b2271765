package org.tagmata.exchange.internal.script;

import java.util.ArrayList;
import java.util.List;
import org.tagmata.exchange.internal.xml.XmlPosition;

/**
 * A script that is being written, with a source map from each of its lines to the part of the model
 * that the line came from.
 */
public final class MappedScript {
  private final StringBuilder text = new StringBuilder();
  private final List<XmlPosition> sources = new ArrayList<>();
  private XmlPosition currentSource;

  MappedScript(XmlPosition first) {
    currentSource = first;
  }

  /** Attributes the lines that follow to a position in the model. */
  MappedScript attributeTo(XmlPosition source) {
    currentSource = source;
    return this;
  }

  /** Adds one line, which the formatter indents later. */
  void add(String line) {
    text.append(line).append('\n');
    sources.add(currentSource);
  }

  public String text() {
    return text.toString();
  }

  /** Returns the position in the model that a line came from. Lines count from 1. */
  public XmlPosition sourceOf(int line) {
    return sources.get(Math.max(0, Math.min(line, sources.size()) - 1));
  }
}
