package org.tagmata.compiler.measure;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.DoubleStream;
import org.jspecify.annotations.Nullable;
import org.tagmata.compiler.Phenotype;
import org.tagmata.compiler.body.PartNode;
import org.tagmata.compiler.brain.PathResolver;
import org.tagmata.compiler.check.CheckFindings;
import org.tagmata.compiler.check.NameLink;
import org.tagmata.compiler.check.ScriptLimits;
import org.tagmata.compiler.internal.brain.PathChecker;
import org.tagmata.compiler.measure.StateTerm.Operator;
import org.tagmata.compiler.value.ArgumentMatcher;
import org.tagmata.compiler.value.CallBinder;
import org.tagmata.core.catalog.WordKind;
import org.tagmata.core.failure.ModelLocation;
import org.tagmata.core.search.Genotype;
import org.tagmata.model.Binary;
import org.tagmata.model.Call;
import org.tagmata.model.Conditional;
import org.tagmata.model.Expression;
import org.tagmata.model.ModelFactory;
import org.tagmata.model.Negation;
import org.tagmata.model.Path;
import org.tagmata.model.Reference;
import org.tagmata.model.Sequence;
import org.tagmata.model.Step;
import org.tagmata.model.value.Dimension;

/**
 * Checks an expression over the quantities of a moment, and compiles it into a {@link
 * StateExpression}. Its paths and units are checked against the creatures that an experiment starts
 * from. Parts of it that read no quantity are left to the compiler of constants.
 */
public final class StateExpressionCompiler {
  private static final Map<String, Operator> INFIX =
      Map.of(
          "+",
          Operator.ADD,
          "-",
          Operator.SUBTRACT,
          "*",
          Operator.MULTIPLY,
          "/",
          Operator.DIVIDE,
          "<",
          Operator.LESS,
          "<=",
          Operator.AT_MOST,
          "and",
          Operator.AND,
          "or",
          Operator.OR);

  private final CallBinder constants;
  private final CheckFindings findings;
  private final List<Genotype> founders;
  private int depth;
  private int terms;

  /**
   * A compiled term.
   *
   * @param count how many numbers it has in the first creature that has its parts
   */
  private record CheckedTerm(StateTerm term, TermUnit unit, int count) {}

  /**
   * Creates a compiler that takes params from a binder of constants, and reports to its findings.
   */
  public StateExpressionCompiler(CallBinder constants, List<Genotype> founders) {
    this.constants = constants;
    this.findings = constants.findings();
    this.founders = founders;
  }

  /**
   * Compiles an expression.
   *
   * @throws CheckFindings.AlreadyReported if it is faulty
   */
  public StateExpression compile(Expression expression) {
    terms = 0;
    var checked = check(expression);
    if (checked.term() instanceof StateTerm.Constant) {
      throw findings.abort(
          ModelLocation.of(expression),
          "this is the same at every moment; read a quantity, such as height");
    }
    return new StateExpression(
        checked.term(), checked.unit().dimension(), ExpressionText.of(expression));
  }

  private CheckedTerm check(Expression written) {
    try {
      if (++depth > ScriptLimits.MAX_DEPTH || ++terms > ScriptLimits.MAX_TERMS) {
        throw findings.abort(
            ModelLocation.of(written),
            "this value is too large once its params are written out, or depends on itself; simplify it");
      }
      return dispatch(constants.followParams(written));
    } finally {
      depth--;
    }
  }

  private CheckedTerm dispatch(Expression expression) {
    if (expression instanceof Reference reference) {
      return read(reference.getPath());
    } else if (expression instanceof Binary binary) {
      var left = check(binary.getLeft());
      var right = check(binary.getRight());
      var symbol = binary.getOperator();
      var operator = Objects.requireNonNull(INFIX.get(symbol.replace('>', '<')));
      return symbol.startsWith(">")
          ? apply(binary, operator, right, left)
          : apply(binary, operator, left, right);
    } else if (expression instanceof Negation negation) {
      return apply(
          negation,
          Operator.SUBTRACT,
          new CheckedTerm(new StateTerm.Constant(0), TermUnit.UNKNOWN, 1),
          check(negation.getOperand()));
    } else if (expression instanceof Conditional conditional) {
      return apply(
          conditional,
          Operator.IF,
          check(conditional.getValue()),
          check(conditional.getCondition()));
    }
    return expression instanceof Call call ? call(call) : constant(expression);
  }

  private CheckedTerm constant(Expression expression) {
    var scalar = constants.compileScalar(expression);
    if (scalar == null) {
      throw new CheckFindings.AlreadyReported();
    }
    if (!Double.isFinite(scalar.value())) {
      throw findings.abort(
          ModelLocation.of(expression),
          "this is not a finite number: " + scalar.explainNonFinite().apply(new double[0]));
    }
    return new CheckedTerm(new StateTerm.Constant(scalar.value()), TermUnit.of(scalar), 1);
  }

  private CheckedTerm call(Call call) {
    var location = ModelLocation.nameOf(call);
    if (constants.catalog().find(WordKind.MEASURE, call.getName()).isPresent()) {
      throw findings.abort(
          location,
          call.getName()
              + "() has a value only when the trial is over; read a quantity of the moment here, such as height or centre.x");
    }
    var word = constants.resolveWord(WordKind.FUNCTION, call.getName(), location);
    var given =
        word == null
            ? Map.<String, Expression>of()
            : ArgumentMatcher.matchArguments(word, call.getArguments(), findings);
    if (word == null || !ArgumentMatcher.checkRequired(word, given.keySet(), location, findings)) {
      throw new CheckFindings.AlreadyReported();
    }
    if (word.name().equals("touching")) {
      return touching(given.get("except"));
    }
    var operands =
        word.parameters().stream()
            .map(each -> check(Objects.requireNonNull(given.get(each.name()))))
            .toArray(CheckedTerm[]::new);
    return apply(call, Operator.valueOf(word.name().toUpperCase(Locale.ROOT)), operands);
  }

  private CheckedTerm touching(@Nullable Expression except) {
    var listed = except == null ? null : constants.followParams(except);
    List<Expression> parts =
        listed == null
            ? List.of()
            : listed instanceof Sequence list ? list.getElements() : List.of(listed);
    var contacts = new ArrayList<StateTerm.NamedPath>();
    for (var part : parts) {
      if (!(constants.followParams(part) instanceof Reference reference)) {
        throw findings.abort(
            ModelLocation.of(part), "except needs parts, such as foot or [foot, hand]");
      }
      var steps = new ArrayList<>(reference.getPath().getSteps());
      steps.add(ModelFactory.eINSTANCE.createStep());
      steps.get(steps.size() - 1).setName("contact");
      founderWith(reference.getPath(), steps);
      contacts.add(namedPath(steps));
    }
    return new CheckedTerm(
        new StateTerm.Operation(Operator.ANY, List.of(new StateTerm.ContactsExcept(contacts))),
        TermUnit.PLAIN,
        1);
  }

  private CheckedTerm read(Path path) {
    var founder = founderWith(path, path.getSteps());
    var named = namedPath(path.getSteps());
    var sensors =
        ((StateTerm.Reading) StateExpression.resolve(named, founder.structure())).sensors();
    var anatomy = Phenotype.of(founder).anatomy();
    var dimensions =
        sensors.stream()
            .map(each -> each.signal().dimension(anatomy, each.index(), each.component()))
            .distinct()
            .toList();
    return new CheckedTerm(
        named,
        dimensions.size() == 1
            ? new TermUnit(dimensions.get(0), TermUnit.Kind.EXACT)
            : TermUnit.UNKNOWN,
        sensors.size());
  }

  /**
   * Returns the first creature in which some steps name a quantity, and links the path for the
   * editor.
   *
   * @param steps those of the path, and perhaps a further one that the script only implies
   */
  private Genotype founderWith(Path path, List<Step> steps) {
    for (var founder : founders) {
      var found =
          StateExpression.resolverFor(founder.structure(), constants.catalog())
              .resolve(steps, null);
      if (!found.endpoints().isEmpty()) {
        found.links().stream()
            .filter(
                link ->
                    link instanceof NameLink.ToWord && link.use().element().eContainer() != null)
            .forEach(findings::add);
        return founder;
      }
    }
    if (!founders.isEmpty()) {
      var paths = StateExpression.resolverFor(founders.get(0).structure(), constants.catalog());
      new PathChecker(paths, findings)
          .sources(path, Collections.<@Nullable PartNode>singletonList(null));
    }
    if (!findings.hasErrors()) {
      findings.error(
          ModelLocation.of(path),
          "the creature has no '" + PathResolver.text(path) + "' that can be read here");
    }
    throw new CheckFindings.AlreadyReported();
  }

  private static StateTerm.NamedPath namedPath(List<Step> steps) {
    return new StateTerm.NamedPath(
        steps.stream()
            .map(step -> new StateTerm.PathStep(step.getName(), step.getIndex()))
            .toList());
  }

  private CheckedTerm apply(Expression written, Operator operator, CheckedTerm... operands) {
    if (Arrays.stream(operands).allMatch(each -> each.term() instanceof StateTerm.Constant)) {
      return constant(written);
    }
    var first = operands[0];
    var last = operands[operands.length - 1];
    if (first.count() != last.count() && first.count() > 1 && last.count() > 1) {
      if (operator == Operator.OR) {
        return apply(
            written,
            operator,
            apply(written, Operator.ANY, first),
            apply(written, Operator.ANY, last));
      }
      throw findings.abort(
          ModelLocation.of(written),
          "one side names %s things and the other %s; join one side with sum(), any() or all()"
              .formatted(first.count(), last.count()));
    }
    var term =
        new StateTerm.Operation(operator, Arrays.stream(operands).map(CheckedTerm::term).toList());
    return new CheckedTerm(
        term,
        unitOf(written, operator, first, last),
        operator.isReduction() ? 1 : Math.max(first.count(), last.count()));
  }

  private TermUnit unitOf(
      Expression written, Operator operator, CheckedTerm first, CheckedTerm last) {
    var left = first.unit();
    var right = last.unit();
    return switch (operator) {
      case ADD, SUBTRACT -> requireMatch(written, left, right, false);
      case MIN, MAX -> requireMatch(written, left, right, true);
      case LESS, AT_MOST -> {
        requireMatch(written, left, right, true);
        yield TermUnit.PLAIN;
      }
      case MULTIPLY -> left.combined(right, left.dimension().times(right.dimension()));
      case DIVIDE -> left.combined(right, left.dimension().over(right.dimension()));
      case IF, ABS, SUM -> left;
      case POW ->
          last.term() instanceof StateTerm.Constant exponent
              ? power(left, exponent.value())
              : TermUnit.UNKNOWN;
      case SQRT -> power(left, 0.5);
      case AND, OR, NOT, ANY, ALL, EXP, LOG, SIN, COS -> TermUnit.PLAIN;
    };
  }

  private TermUnit requireMatch(
      Expression written, TermUnit left, TermUnit right, boolean compared) {
    var mismatch = left.mismatch(right, compared);
    if (mismatch.isPresent()) {
      throw findings.abort(ModelLocation.of(written), mismatch.get());
    }
    return left.plus(right);
  }

  private static TermUnit power(TermUnit base, double exponent) {
    var dimension = base.dimension();
    double[] powers =
        DoubleStream.of(dimension.angle(), dimension.time(), dimension.length(), dimension.mass())
            .map(each -> each * exponent)
            .toArray();
    return Arrays.stream(powers).allMatch(each -> each == Math.rint(each))
        ? new TermUnit(
            new Dimension((int) powers[0], (int) powers[1], (int) powers[2], (int) powers[3]),
            base.kind())
        : TermUnit.UNKNOWN;
  }
}
