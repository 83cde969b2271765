package org.tagmata.dsl.internal.read;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16BE;
import static java.nio.charset.StandardCharsets.UTF_16LE;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.nio.ByteBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;

/**
 * How a file's bytes hold its text.
 *
 * @param marked whether they start with a byte order mark
 */
public record Encoding(Charset charset, boolean marked) {
  private static final String MARK = "\ufeff";
  private static final List<Charset> UNICODE =
      List.of(UTF_8, Charset.forName("UTF-32LE"), Charset.forName("UTF-32BE"), UTF_16LE, UTF_16BE);

  /** Goes by the byte order mark; without one, takes the first likely encoding that fits. */
  public static Encoding of(byte[] bytes) {
    for (var charset : UNICODE) {
      byte[] mark = MARK.getBytes(charset);
      if (Arrays.equals(mark, Arrays.copyOf(bytes, mark.length)) && bytes.length >= mark.length) {
        return new Encoding(charset, true);
      }
    }
    // A script starts with ASCII, of which every other byte is zero in UTF-16.
    if (bytes.length >= 4
        && (bytes[0] == 0) != (bytes[1] == 0)
        && bytes[bytes[0] == 0 ? 2 : 3] == 0) {
      var wide = bytes[0] == 0 ? UTF_16BE : UTF_16LE;
      if (fits(bytes, wide)) {
        return new Encoding(wide, false);
      }
    }
    var windows = Charset.forName("windows-1252");
    return new Encoding(
        fits(bytes, UTF_8) ? UTF_8 : fits(bytes, windows) ? windows : ISO_8859_1, false);
  }

  public String decode(byte[] bytes) {
    int start = marked ? MARK.getBytes(charset).length : 0;
    return new String(bytes, start, bytes.length - start, charset);
  }

  public byte[] encode(String text) {
    return (marked ? MARK + text : text).getBytes(charset);
  }

  private static boolean fits(byte[] bytes, Charset charset) {
    try {
      charset.newDecoder().decode(ByteBuffer.wrap(bytes));
      return true;
    } catch (CharacterCodingException e) {
      return false;
    }
  }
}
