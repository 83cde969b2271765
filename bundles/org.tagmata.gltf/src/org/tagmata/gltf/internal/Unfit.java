package org.tagmata.gltf.internal;

/**
 * Thrown if a file cannot serve as a {@link CustomSkin}. The message gives the reason as a clause that can follow the file's name.
 */
public final class Unfit extends Exception {
  private static final long serialVersionUID = 1L;

  Unfit(String reason) {
    super(reason);
  }
}
