package org.tagmata.render.internal.media;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import org.tagmata.render.internal.raster.Picture;

/**
 * A few colours that stand for all those of some pictures, found by splitting the worst cluster.
 */
final class Palette {
  private static final int CACHE_BITS = 16;

  private final int[] colours;
  private final int[] cachedColours = new int[1 << CACHE_BITS];
  private final byte[] cachedIndices = new byte[1 << CACHE_BITS];

  private record Shade(int colour, double weight) {
    int channel(int channel) {
      return colour >> 8 * channel & 0xFF;
    }
  }

  /** Shades with their mean, and the channel along which they differ most. */
  private record Cluster(List<Shade> shades, int mean, int channel, double cut, double error) {
    static Cluster of(List<Shade> shades) {
      double weight = shades.stream().mapToDouble(Shade::weight).sum();
      int mean = 0;
      int widest = 0;
      double cut = 0;
      double worst = 0;
      for (int channel = 0; channel < 3; channel++) {
        double sum = 0;
        double squares = 0;
        for (var shade : shades) {
          sum += shade.weight() * shade.channel(channel);
          squares += shade.weight() * shade.channel(channel) * shade.channel(channel);
        }
        mean |= (int) Math.round(sum / weight) << 8 * channel;
        double error = squares - sum * sum / weight;
        if (error > worst && shades.size() > 1) {
          worst = error;
          widest = channel;
          cut = sum / weight;
        }
      }
      return new Cluster(shades, mean, widest, cut, worst);
    }
  }

  Palette(List<Picture> pictures, int size) {
    var counts = new HashMap<Integer, Integer>();
    for (var picture : pictures) {
      for (int colour : picture.pixels()) {
        counts.merge(colour, 1, Integer::sum);
      }
    }
    // The root keeps the wide ground from taking the colours that the small creature needs.
    var shades =
        counts.entrySet().stream()
            .sorted(Map.Entry.comparingByKey())
            .map(entry -> new Shade(entry.getKey(), Math.pow(entry.getValue(), 0.7)))
            .toList();
    var clusters = new ArrayList<>(List.of(Cluster.of(shades)));
    while (clusters.size() < size) {
      var worst = Collections.max(clusters, Comparator.comparingDouble(Cluster::error));
      if (worst.error() < 0.1) {
        break;
      }
      clusters.removeIf(cluster -> cluster == worst);
      worst.shades().stream()
          .collect(Collectors.partitioningBy(shade -> shade.channel(worst.channel()) < worst.cut()))
          .values()
          .forEach(half -> clusters.add(Cluster.of(half)));
    }
    colours = clusters.stream().mapToInt(Cluster::mean).toArray();
    Arrays.fill(cachedColours, -1);
  }

  int[] colours() {
    return colours;
  }

  /** The index of the nearest colour. */
  byte indexOf(int colour) {
    int slot = colour * 0x9E3779B1 >>> 32 - CACHE_BITS;
    if (cachedColours[slot] != colour) {
      int least = Integer.MAX_VALUE;
      for (int i = 0; i < colours.length; i++) {
        int distance = distance(colour, colours[i]);
        if (distance < least) {
          least = distance;
          cachedIndices[slot] = (byte) i;
        }
      }
      cachedColours[slot] = colour;
    }
    return cachedIndices[slot];
  }

  /** The square of the distance between two colours. */
  static int distance(int first, int second) {
    int red = (first >> 16 & 0xFF) - (second >> 16 & 0xFF);
    int green = (first >> 8 & 0xFF) - (second >> 8 & 0xFF);
    int blue = (first & 0xFF) - (second & 0xFF);
    return red * red + green * green + blue * blue;
  }
}
