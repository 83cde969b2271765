package org.tagmata.render.internal.media;

import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.DoubleConsumer;
import java.util.function.Supplier;
import org.tagmata.render.internal.raster.Picture;
import org.tagmata.render.internal.raster.Rasteriser;

/**
 * Draws and encodes the frames of a GIF or a video on all cores, and hands them on in order.
 * <p>The film is cut into segments that each begin with a key frame, so that each can be encoded without the others. The bytes do not depend on the number of cores, and only a few segments are in memory at a time.
 * @param rasterisers creates a rasteriser for each thread
 * @param segmentFrames the number of frames in a segment
 */
record Film(Shot shot, int framesPerSecond, Supplier<Rasteriser> rasterisers, int segment) {
  private static final int PROGRESS_MS = 100;

  /**
   * The memory that a thread needs for its shadow maps, with room to spare.
   */
  private static final long BYTES_A_THREAD = 32L << 20;

  /**
   * The memory that a thread needs for each pixel of a frame, with room to spare.
   */
  private static final long BYTES_A_PIXEL = 24;

  /**
   * Turns the images of a film into bytes. Each thread has an encoder of its own.
   */
  interface Encoder {
    /**
     * Encodes a frame. Unless it is a key frame, the previous call encoded the frame before it.
     */
    byte[] encode(Picture picture, int frame, boolean key);
  }

  /**
   * Receives the encoded frames, in order.
   */
  interface Sink {
    void accept(byte[] bytes, int frame, boolean key) throws IOException;
  }

  /**
   * Draws and encodes all frames. The sink and the progress are called on the caller's thread, and the work stops if either throws.
   */
  void encode(Supplier<Encoder> encoders, Sink sink, DoubleConsumer progress) throws IOException {
    int frames = shot.frames(framesPerSecond);
    int threads = threads();
    var done = new AtomicInteger();
    var workers = ThreadLocal.withInitial(() -> new Worker(this, encoders.get(), done));
    var pool = Executors.newFixedThreadPool(threads, work -> new Thread(work, "Tagmata film"));
    try {
      var waiting = new ArrayDeque<Future<List<byte[]>>>();
      for (int written = 0, begun = 0; written < frames; ) {
        for (; begun < frames && waiting.size() < 2 * threads; begun += segment) {
          int first = begun;
          waiting.add(
              pool.submit(() -> workers.get().encode(first, Math.min(frames, first + segment))));
        }
        for (var bytes :
            await(waiting.remove(), () -> progress.accept(done.doubleValue() / frames))) {
          sink.accept(bytes, written, written % segment == 0);
          written++;
        }
      }
    } finally {
      pool.shutdownNow();
    }
  }

  private int threads() {
    long pixels = (long) shot.look().width() * shot.look().height();
    long room = Runtime.getRuntime().maxMemory() / 2 / (BYTES_A_THREAD + BYTES_A_PIXEL * pixels);
    return (int) Math.max(1, Math.min(room, Runtime.getRuntime().availableProcessors()));
  }

  private static <T> T await(Future<T> result, Runnable meanwhile) {
    while (true) {
      try {
        var value = result.get(PROGRESS_MS, TimeUnit.MILLISECONDS);
        meanwhile.run();
        return value;
      } catch (TimeoutException notYet) {
        meanwhile.run();
      } catch (InterruptedException e) {
        Thread.currentThread().interrupt();
        throw new CancellationException();
      } catch (ExecutionException e) {
        if (e.getCause() instanceof Error error) {
          throw error;
        }
        throw new IllegalStateException(e.getCause());
      }
    }
  }

  private static final class Worker {
    private final Film film;
    private final Encoder encoder;
    private final AtomicInteger done;
    private final Rasteriser rasteriser;
    private final Picture picture;

    Worker(Film film, Encoder encoder, AtomicInteger done) {
      this.film = film;
      this.encoder = encoder;
      this.done = done;
      rasteriser = film.rasterisers.get();
      picture = new Picture(film.shot.look().width(), film.shot.look().height());
    }

    List<byte[]> encode(int first, int end) {
      var encoded = new ArrayList<byte[]>();
      for (int frame = first; frame < end && !Thread.currentThread().isInterrupted(); frame++) {
        film.shot.paint(film.shot.time(frame, film.framesPerSecond), rasteriser, picture);
        encoded.add(encoder.encode(picture, frame, frame == first));
        done.incrementAndGet();
      }
      return encoded;
    }
  }
}
