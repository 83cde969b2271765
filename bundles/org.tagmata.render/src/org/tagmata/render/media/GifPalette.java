package org.tagmata.render.media;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.tagmata.render.raster.RgbImage;
import org.tagmata.render.scene.RgbColours;

/**
 * A palette for the colours of some images, found by variance-based colour quantisation. The
 * cluster with the greatest squared error along one channel is split at its mean there, until there
 * are enough clusters. This is a variant of Heckbert's median cut (1982). Thread-safe.
 */
final class GifPalette {
  private static final int CACHE_BITS = 16;

  private final int[] colours;

  /**
   * A cache of nearest colours. Each entry packs a colour and its palette index into one int, so
   * that threads can share the entries without a lock.
   */
  private final int[] cache = new int[1 << CACHE_BITS];

  private record WeightedColour(int colour, double weight) {
    int channel(int channel) {
      return colour >> 8 * channel & 0xFF;
    }
  }

  /**
   * A set of colours.
   *
   * @param mean their weighted mean
   * @param channel the channel along which they differ most
   * @param splitValue their mean in that channel
   * @param error their weighted squared error in that channel
   */
  private record Cluster(
      List<WeightedColour> members, int mean, int channel, double splitValue, double error) {
    static Cluster of(List<WeightedColour> members) {
      double weight = members.stream().mapToDouble(WeightedColour::weight).sum();
      int mean = 0;
      int widest = 0;
      double splitValue = 0;
      double worst = 0;
      for (int channel = 0; channel < 3; channel++) {
        double sum = 0;
        double squares = 0;
        for (var member : members) {
          sum += member.weight() * member.channel(channel);
          squares += member.weight() * member.channel(channel) * member.channel(channel);
        }
        mean |= (int) Math.round(sum / weight) << 8 * channel;
        double error = squares - sum * sum / weight;
        if (error > worst && members.size() > 1) {
          worst = error;
          widest = channel;
          splitValue = sum / weight;
        }
      }
      return new Cluster(members, mean, widest, splitValue, worst);
    }
  }

  GifPalette(List<RgbImage> pictures, int size) {
    var counts = new HashMap<Integer, Integer>();
    for (var picture : pictures) {
      for (int row = 0; row < picture.height(); row++) {
        count(picture.pixels(), row * picture.width(), (row + 1) * picture.width(), counts);
      }
    }
    // A weight that grows more slowly than the count keeps the wide ground from taking the colours
    // that the small creature needs.
    var members =
        counts.entrySet().stream()
            .sorted(Map.Entry.comparingByKey())
            .map(entry -> new WeightedColour(entry.getKey(), Math.pow(entry.getValue(), 0.7)))
            .toList();
    var clusters = new ArrayList<>(List.of(Cluster.of(members)));
    while (clusters.size() < size) {
      var worst = Collections.max(clusters, Comparator.comparingDouble(Cluster::error));
      if (worst.error() < 0.1) {
        break;
      }
      clusters.removeIf(cluster -> cluster == worst);
      worst.members().stream()
          .collect(
              Collectors.partitioningBy(
                  member -> member.channel(worst.channel()) < worst.splitValue()))
          .values()
          .forEach(half -> clusters.add(Cluster.of(half)));
    }
    colours = clusters.stream().mapToInt(Cluster::mean).toArray();
    Arrays.fill(cache, nearest(0));
  }

  private static void count(int[] pixels, int from, int to, Map<Integer, Integer> counts) {
    for (int i = from + 1, start = from; i <= to; i++) {
      if (i == to || pixels[i] != pixels[start]) {
        counts.merge(pixels[start], i - start, Integer::sum);
        start = i;
      }
    }
  }

  int[] colours() {
    return colours;
  }

  /** Returns the index of the palette's nearest colour. */
  byte indexOf(int colour) {
    int slot = colour * 0x9E3779B1 >>> 32 - CACHE_BITS;
    int entry = cache[slot];
    if (entry >>> 8 != colour) {
      entry = colour << 8 | nearest(colour);
      cache[slot] = entry;
    }
    return (byte) entry;
  }

  private int nearest(int colour) {
    int nearest = 0;
    int leastDistance = Integer.MAX_VALUE;
    for (int i = 0; i < colours.length; i++) {
      int distance = RgbColours.squaredDistance(colour, colours[i]);
      if (distance < leastDistance) {
        leastDistance = distance;
        nearest = i;
      }
    }
    return nearest;
  }
}
