package org.tagmata.cluster.internal.wire;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;

/**
 * The primitives with which messages are encoded. Messages travel as plain bytes, because Ignite
 * cannot serialise records. They carry no version, because only processes with the same {@link
 * BuildIdentity} exchange them.
 */
final class WireFormat {
  private WireFormat() {}

  interface Writer {
    void write(DataOutputStream out) throws IOException;
  }

  static byte[] encode(Writer writer) {
    var bytes = new ByteArrayOutputStream(1024);
    try {
      writer.write(new DataOutputStream(bytes));
    } catch (IOException e) {
      throw new UncheckedIOException("a message could not be encoded", e);
    }
    return bytes.toByteArray();
  }

  static DataInputStream reader(byte[] bytes) {
    return new DataInputStream(new ByteArrayInputStream(bytes));
  }

  static void writeBlock(DataOutputStream out, byte[] block) throws IOException {
    out.writeInt(block.length);
    out.write(block);
  }

  static byte[] readBlock(DataInputStream in) throws IOException {
    return in.readNBytes(in.readInt());
  }

  /**
   * Writes a string as UTF-16 code units. Unlike {@code writeUTF}, this allows any length, and
   * unlike UTF-8 it preserves unpaired surrogates.
   */
  static void writeText(DataOutputStream out, String text) throws IOException {
    var block = ByteBuffer.allocate(2 * text.length());
    block.asCharBuffer().put(text);
    writeBlock(out, block.array());
  }

  static String readText(DataInputStream in) throws IOException {
    return ByteBuffer.wrap(readBlock(in)).asCharBuffer().toString();
  }
}
