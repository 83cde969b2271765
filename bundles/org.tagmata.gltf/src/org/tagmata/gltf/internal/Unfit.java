package org.tagmata.gltf.internal;

/** A file cannot serve as a skin. The message says why, to follow the file's name. */
public final class Unfit extends Exception {
  private static final long serialVersionUID = 1L;

  Unfit(String reason) {
    super(reason);
  }
}
