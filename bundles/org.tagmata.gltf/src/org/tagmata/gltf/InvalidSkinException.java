package org.tagmata.gltf;

/**
 * Thrown if a file cannot serve as a {@link CustomSkin}. The message gives the reason as a clause
 * that can follow the file's name.
 */
public final class InvalidSkinException extends Exception {
  private static final long serialVersionUID = 1L;

  InvalidSkinException(String reason) {
    super(reason);
  }
}
