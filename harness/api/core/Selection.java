package misjudge;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedSet;
import misjudge.TypeParam.Variance;

/** The part of a library that is certain, and worth generating calls of. */
final class Selection {
    /** {@code host} is what stands before the dot, or declares an extension. */
    record Offer(Member member, String host, Overloads.Standing standing, boolean isFunctional) {}

    private static final Comparator<Offer> ORDER = Comparator.comparing(Offer::host)
            .thenComparing(offer -> offer.member.spelling)
            .thenComparing(offer -> offer.member.origin);

    final Library library;
    final Vocabulary vocabulary;
    final SortedSet<String> classes;
    final List<Offer> functions = new ArrayList<>();
    private final Map<String, List<Offer>> methods = new HashMap<>();
    private final Overloads overloads;

    Selection(Library library) {
        this.library = library;
        vocabulary = new Vocabulary(library);
        List<ClassModel> roots = library.roots.stream().map(library::find).toList();
        List<Type> rootTypes = roots.stream().filter(this::isOffered).map(ClassModel::type).toList();

        List<Type> reachable = new ArrayList<>(rootTypes);
        roots.forEach(root -> candidates(root).forEach(member -> reachable.addAll(member.types())));
        candidates().forEach(member -> reachable.addAll(member.types()));
        Set<String> values = vocabulary.closure(reachable);
        values.addAll(library.builtIns.keySet());
        values.addAll(library.functionTypes.values());
        overloads = new Overloads(library, new Arguments(library, values));

        List<Type> named = new ArrayList<>(rootTypes);
        roots.forEach(root -> candidates(root).forEach(member -> offer(root, member, named)));
        candidates().forEach(member -> offer(null, member, named));
        functions.sort(ORDER);
        classes = vocabulary.closure(named);
    }

    List<Offer> methods(String className) {
        return methods.getOrDefault(className, List.of()).stream().sorted(ORDER).toList();
    }

    private boolean isOffered(ClassModel model) {
        return vocabulary.hasClass(model.name) && !vocabulary.isBuiltIn(model.name);
    }

    private List<Member> candidates() {
        return library.functions.stream()
                .filter(member -> vocabulary.hasSignature(member) && isGeneric(member))
                .toList();
    }

    private List<Member> candidates(ClassModel model) {
        Member functional = functionalMethod(model);
        return model.members().stream().filter(vocabulary::hasSignature).filter(member -> {
            if (member.form != Member.Form.METHOD) {
                return model.given || isGeneric(member);
            }
            return isOffered(model) && respectsVariance(model, member)
                    && (model.given || member == functional || !model.typeParams.isEmpty() || isGeneric(member));
        }).toList();
    }

    private static Member functionalMethod(ClassModel model) {
        Member method = model.invitesLambdas ? model.soleAbstractMethod() : null;
        return method != null && method.typeParams.isEmpty() && !method.isVarargs() ? method : null;
    }

    private static boolean isGeneric(Member member) {
        return member.types().stream().anyMatch(type -> type.contains(part ->
                part.is(Type.Kind.VAR) || part.is(Type.Kind.CLASS) && !part.args().isEmpty()));
    }

    private void offer(ClassModel model, Member member, List<Type> named) {
        overloads.standing(model, member).ifPresent(standing -> {
            named.addAll(member.types());
            if (member.form == Member.Form.METHOD) {
                methods.computeIfAbsent(model.name, key -> new ArrayList<>())
                        .add(new Offer(member, model.name, standing, member == functionalMethod(model)));
            } else {
                // The class of a Scala object is the object's name and a dollar.
                String host = model == null ? member.owner : model.name.replace("$", "");
                functions.add(new Offer(member, host, standing, false));
            }
        });
    }

    /** A method that waives the variance check may refuse a call on a subtype of its receiver. */
    private boolean respectsVariance(ClassModel model, Member method) {
        return model.typeParams.stream().filter(param -> param.variance() != Variance.INVARIANT).allMatch(variable ->
                occursOnlyAsDeclared(variable, method.result, Variance.OUT)
                        && method.params.stream()
                                .allMatch(param -> occursOnlyAsDeclared(variable, param.type(), Variance.IN)));
    }

    private boolean occursOnlyAsDeclared(TypeParam variable, Type type, Variance position) {
        if (type.is(Type.Kind.VAR)) {
            return !type.name().equals(variable.name()) || position == variable.variance();
        }
        for (int i = 0; i < type.args().size(); i++) {
            if (!occursOnlyAsDeclared(variable, type.args().get(i), position.through(variance(type, i)))) {
                return false;
            }
        }
        return true;
    }

    private Variance variance(Type type, int index) {
        if (!type.is(Type.Kind.CLASS)) {
            return type.is(Type.Kind.IN) ? Variance.IN : Variance.OUT;
        }
        if (type.args().get(index).isWildcard()) {
            return Variance.OUT;
        }
        String name = library.functionTypes.getOrDefault(type.name(), type.name());
        return library.find(name).typeParams.get(index).variance();
    }
}
