package org.tagmata.exchange.internal.script;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import org.tagmata.core.body.Form;
import org.tagmata.core.body.Inertia;
import org.tagmata.core.math.Vec3;
import org.tagmata.exchange.internal.robot.Link;
import org.tagmata.exchange.internal.robot.Mass;
import org.tagmata.exchange.internal.robot.Robot;
import org.tagmata.exchange.internal.robot.Shape;
import org.tagmata.exchange.internal.xml.Warnings;
import org.tagmata.model.value.Numbers;

/**
 * Writes a normalised {@link RobotModel} as a creature script. Each link becomes a segment that keeps the link's own frame.
 */
public final class CreatureLines {
  private final Robot robot;
  private final Lines out;
  private final Naming names;
  private final Starter brain;
  private final JointLines joints;

  private CreatureLines(Robot robot, Warnings warnings) {
    this.robot = robot;
    out = new Lines(robot.root.place);
    names = new Naming(robot);
    brain = new Starter(robot);
    joints = new JointLines(robot, out, names, brain, warnings);
  }

  /**
   * Returns the script, which is not yet formatted.
   * @param fileName the name of the model's file, for the script's opening comment
   */
  public static Lines write(Robot robot, String source, Warnings warnings) {
    var creature = new CreatureLines(robot, warnings);
    creature.write(source, Touching.lines(robot, creature.names, warnings));
    return creature.out;
  }

  private void write(String source, List<String> collisions) {
    out.add("// Imported from " + Spelling.plain(source, "a model") + ".");
    out.add("tagmata 1");
    out.add("");
    out.add(
        "%screature %s {"
            .formatted(
                robot.base == Robot.Base.PLANAR ? "planar " : "",
                Spelling.name(Spelling.plain(robot.name, "Robot"))));
    if (joints.hasOutputs()) {
      out.add("param pace = 2Hz in 0.5Hz .. 4Hz");
      out.add("");
    }
    var links = robot.root.all();
    var density = usual(links, link -> weight(link).startsWith("density") ? weight(link) : "");
    var friction = usual(links, CreatureLines::friction);
    var colour =
        links.stream().anyMatch(link -> link.colour < 0) ? "" : usual(links, CreatureLines::colour);
    var defaults = List.of(density, friction, colour);
    defaults.stream()
        .filter(line -> !line.isEmpty() && !line.equals("friction 1"))
        .forEach(out::add);
    collisions.forEach(out::add);
    links.forEach(link -> segment(link, defaults));
    brain.write(out.about(robot.root.place));
    out.add("}");
  }

  /**
   * Returns the line that most links give, or the first of several that are equally common.
   */
  private static String usual(List<Link> links, Function<Link, String> line) {
    var counts = new LinkedHashMap<String, Integer>();
    links.forEach(link -> counts.merge(line.apply(link), 1, Integer::sum));
    return Collections.max(counts.entrySet(), Map.Entry.comparingByValue()).getKey();
  }

  private void segment(Link link, List<String> defaults) {
    link.shapes.sort(Comparator.comparingDouble(shape -> -shape.form().volume()));
    var own = new ArrayList<String>();
    link.shapes.stream().skip(1).forEach(shape -> own.add("shape " + shape(shape)));
    Stream.of(weight(link), friction(link), colour(link))
        .filter(line -> !line.isEmpty() && !defaults.contains(line))
        .forEach(own::add);
    if (!isEven(link)) {
      own.add("centre " + Spelling.point(link.mass.centre()));
      own.add("inertia " + inertia(link.mass.inertia()));
    }
    var head = "segment %s: %s".formatted(names.segment(link), shape(link.shapes.get(0)));
    out.about(link.place).add("");
    if (own.isEmpty() && link.children.isEmpty()) {
      out.add(head);
      return;
    }
    out.add(head + " {");
    own.forEach(out::add);
    link.children.forEach(child -> joints.write(link, child));
    out.add("}");
  }

  private static boolean isEven(Link link) {
    return link.mass.isLike(Mass.filling(link.shapes, link.mass.kg()), 1e-5);
  }

  /**
   * Returns the line that states a link's mass. It states a density if the model seems to have done so, since the mass then follows a change of size.
   */
  private static String weight(Link link) {
    double density =
        link.mass.kg() / link.shapes.stream().mapToDouble(shape -> shape.form().volume()).sum();
    var round = Numbers.format(density, 4);
    return isEven(link)
            && density >= 1
            && density <= 1e5
            && Math.abs(Double.parseDouble(round) / density - 1) < 1e-8
        ? "density " + round
        : "mass " + Spelling.number(link.mass.kg());
  }

  private static String friction(Link link) {
    return "friction " + Spelling.number(Math.min(link.friction, 100));
  }

  private static String colour(Link link) {
    return link.colour < 0 ? "" : String.format(Locale.ROOT, "colour \"#%06x\"", link.colour);
  }

  private static String inertia(Inertia i) {
    double noise = 1e-8 * Math.min(i.xx(), Math.min(i.yy(), i.zz()));
    var products =
        DoubleStream.of(i.xy(), i.xz(), i.yz())
            .map(each -> Math.abs(each) < noise ? 0 : each)
            .toArray();
    return DoubleStream.concat(
            DoubleStream.of(i.xx(), i.yy(), i.zz()),
            Arrays.stream(products).allMatch(each -> each == 0)
                ? DoubleStream.empty()
                : Arrays.stream(products))
        .mapToObj(Spelling::number)
        .collect(Collectors.joining(", ", "(", ")"));
  }

  private static String shape(Shape shape) {
    var position = Spelling.point(shape.pose().position());
    var at = position.equals("(0, 0, 0)") ? "" : " at " + position;
    var turn = shape.pose().rotation();
    if (shape.form() instanceof Form.Box box) {
      var sides = box.half().times(2);
      return "box(%s, %s, %s)%s%s"
          .formatted(
              Spelling.number(sides.x()),
              Spelling.number(sides.y()),
              Spelling.number(sides.z()),
              at,
              Spelling.turned(turn));
    } else if (shape.form() instanceof Form.Capsule capsule) {
      // A capsule is symmetric, so either end may lead. Choosing the one towards +x lets most
      // capsules omit their direction.
      var along = turn.rotate(Vec3.X);
      return "capsule(radius: %s, length: %s)%s%s"
          .formatted(
              Spelling.number(capsule.radius()),
              Spelling.number(capsule.length()),
              at,
              Spelling.facing(along.times(along.x() < -1e-9 ? -1 : 1)));
    }
    return "sphere(" + Spelling.number(shape.form().reach(Vec3.X)) + ")" + at;
  }
}
