package org.tagmata.dsl.load;

import com.ibm.icu.text.CharsetDetector;
import com.ibm.icu.text.CharsetMatch;
import java.nio.charset.Charset;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/**
 * The character encoding of a text file, detected from its bytes so that the file can be written
 * back unchanged.
 *
 * @param charset the character set
 * @param hasByteOrderMark whether the bytes start with a byte order mark
 */
public record TextEncoding(Charset charset, boolean hasByteOrderMark) {
  private static final String BYTE_ORDER_MARK = "\ufeff";

  /** The confidence that ICU gives to UTF-16 for any bytes at all. */
  private static final int BASELINE_CONFIDENCE = 10;

  /** The code pages to fall back on. Between them, they have a character for every byte. */
  private static final List<String> WESTERN_CODE_PAGES = List.of("windows-1252", "ISO-8859-1");

  /**
   * Returns the form of Unicode that ICU detects, or else a Western code page. ICU's guesses among
   * code pages need prose, and would misread the one accent in a script. A file in another code
   * page still keeps its bytes when it is written back.
   */
  public static TextEncoding detect(byte[] bytes) {
    var unicode =
        Arrays.stream(new CharsetDetector().setText(bytes).detectAll())
            .filter(
                match ->
                    match.getName().startsWith("UTF")
                        && match.getConfidence() > BASELINE_CONFIDENCE)
            .map(CharsetMatch::getName);
    return Stream.concat(unicode, WESTERN_CODE_PAGES.stream())
        .map(Charset::forName)
        .map(charset -> new TextEncoding(charset, startsWithMark(bytes, charset)))
        .filter(encoding -> encoding.hasByteOrderMark || encoding.roundTrips(bytes))
        .findFirst()
        .orElseThrow();
  }

  /** Returns whether this is UTF-8, UTF-16 or UTF-32. */
  public boolean isUnicode() {
    return charset.name().startsWith("UTF");
  }

  /** Returns whether decoding and encoding again gives the same bytes. */
  public boolean roundTrips(byte[] bytes) {
    return Arrays.equals(encode(decode(bytes)), bytes);
  }

  /** Returns the text of some bytes, without the byte order mark. */
  public String decode(byte[] bytes) {
    int start = hasByteOrderMark ? BYTE_ORDER_MARK.getBytes(charset).length : 0;
    return new String(bytes, start, bytes.length - start, charset);
  }

  /** Returns the bytes of a text, after a byte order mark if this encoding has one. */
  public byte[] encode(String text) {
    return (hasByteOrderMark ? BYTE_ORDER_MARK + text : text).getBytes(charset);
  }

  private static boolean startsWithMark(byte[] bytes, Charset charset) {
    byte[] mark = BYTE_ORDER_MARK.getBytes(charset);
    return mark.length > 1
        && bytes.length >= mark.length
        && Arrays.equals(mark, Arrays.copyOf(bytes, mark.length));
  }
}
