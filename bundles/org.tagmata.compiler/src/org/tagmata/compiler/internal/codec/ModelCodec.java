package org.tagmata.compiler.internal.codec;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import org.eclipse.emf.ecore.EClass;
import org.eclipse.emf.ecore.EObject;
import org.eclipse.emf.ecore.EReference;
import org.eclipse.emf.ecore.EStructuralFeature;
import org.eclipse.emf.ecore.util.EcoreUtil;
import org.tagmata.model.Creature;
import org.tagmata.model.ModelPackage;
import org.tagmata.model.value.Quantity;

/**
 * Converts a creature's EMF model to bytes and back. Equal models give equal bytes, and run folders
 * store them.
 *
 * <p>The format is the version and then the root object. An object is its class's name, a count,
 * and that many set features in the order of their names. A feature is its name and its value, or
 * its name, a count and its values. A string is an index into the table of strings so far, followed
 * at its first use by its length and its UTF-8 bytes.
 *
 * <p>Classes and features are stored by name, so the model can grow without a new version. EMF's
 * own binary format is not used, because it needs a resource and writes numbers through {@code
 * Double.toString}, which differs between JDKs.
 */
public final class ModelCodec {
  /** The version of the format that is written, which is also the newest that can be read. */
  static final int VERSION = 1;

  private static final Map<EClass, List<EStructuralFeature>> FEATURES = new ConcurrentHashMap<>();

  private ModelCodec() {}

  public static byte[] encode(Creature creature) {
    var writer = new ModelWriter();
    Varints.write(writer.out::write, VERSION);
    writer.object(creature);
    return writer.out.toByteArray();
  }

  /**
   * Decodes the bytes that {@link #encode} wrote.
   *
   * @throws IllegalArgumentException if the bytes are damaged, or come from a newer Tagmata
   */
  public static Creature decode(byte[] bytes) {
    try {
      var in = ByteBuffer.wrap(bytes);
      long version = Varints.read(in);
      if (version != VERSION) {
        throw new IllegalArgumentException(
            "the stored creature has format " + version + ", and this Tagmata reads " + VERSION);
      }
      return (Creature) new ModelReader(in, new ArrayList<>()).object();
    } catch (BufferUnderflowException
        | ClassCastException
        | ArrayStoreException
        | IndexOutOfBoundsException e) {
      throw new IllegalArgumentException("the stored creature is damaged", e);
    }
  }

  private static List<EStructuralFeature> featuresByName(EClass type) {
    return type.getEAllStructuralFeatures().stream()
        .sorted(Comparator.comparing(EStructuralFeature::getName))
        .toList();
  }

  private static final class ModelWriter {
    private final ByteArrayOutputStream out = new ByteArrayOutputStream();
    private final Map<String, Integer> strings = new HashMap<>();

    void object(EObject object) {
      string(object.eClass().getName());
      var features = new ArrayList<EStructuralFeature>();
      for (var feature : FEATURES.computeIfAbsent(object.eClass(), ModelCodec::featuresByName)) {
        if (object.eIsSet(feature)) {
          features.add(feature);
        }
      }
      Varints.write(out::write, features.size());
      for (var feature : features) {
        string(feature.getName());
        if (object.eGet(feature) instanceof List<?> values) {
          Varints.write(out::write, values.size());
          values.forEach(this::value);
        } else {
          value(object.eGet(feature));
        }
      }
    }

    private void value(Object value) {
      if (value instanceof EObject object) {
        object(object);
      } else if (value instanceof Quantity quantity) {
        Varints.writeDouble(out::write, quantity.value());
        string(quantity.symbol());
      } else if (value instanceof Number number) {
        Varints.writeDouble(out::write, number.doubleValue() + 0.0);
      } else {
        string(value.toString());
      }
    }

    private void string(String text) {
      var known = strings.putIfAbsent(text, strings.size());
      Varints.write(out::write, known == null ? strings.size() - 1 : known);
      if (known == null) {
        var bytes = text.getBytes(UTF_8);
        Varints.write(out::write, bytes.length);
        out.writeBytes(bytes);
      }
    }
  }

  private record ModelReader(ByteBuffer in, List<String> strings) {
    EObject object() {
      var name = string();
      if (!(ModelPackage.eINSTANCE.getEClassifier(name) instanceof EClass type)) {
        throw needsNewerVersion(name);
      }
      var object = EcoreUtil.create(type);
      for (int remaining = Varints.readCount(in); remaining > 0; remaining--) {
        var featureName = string();
        var feature = type.getEStructuralFeature(featureName);
        if (feature == null) {
          throw needsNewerVersion(featureName);
        }
        var values = new ArrayList<Object>();
        for (int count = feature.isMany() ? Varints.readCount(in) : 1; count > 0; count--) {
          values.add(value(feature));
        }
        object.eSet(feature, feature.isMany() ? values : values.get(0));
      }
      return object;
    }

    private Object value(EStructuralFeature feature) {
      var type = feature.getEType().getInstanceClass();
      if (feature instanceof EReference) {
        return object();
      } else if (type == Quantity.class) {
        return new Quantity(Varints.readDouble(in), string());
      } else if (type == double.class) {
        return Varints.readDouble(in);
      } else if (type == Integer.class) {
        return (int) Varints.readDouble(in);
      }
      return type == boolean.class ? (Object) Boolean.valueOf(string()) : string();
    }

    private String string() {
      int index = (int) Varints.read(in);
      if (index == strings.size()) {
        var bytes = new byte[Varints.readCount(in)];
        in.get(bytes);
        strings.add(new String(bytes, UTF_8));
      }
      return strings.get(index);
    }

    private static IllegalArgumentException needsNewerVersion(String name) {
      return new IllegalArgumentException(
          "the stored creature uses '" + name + "', which needs a newer Tagmata");
    }
  }
}
