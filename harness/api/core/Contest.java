package misjudge;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import misjudge.Library.Language;

/** One function against one rival: could a call that is meant for ours fail to reach it? */
final class Contest {
    private final Library library;
    private final Arguments arguments;
    private final Member ours;
    private final Member rival;
    private final boolean canOutrank;
    private final Map<String, Type> bounds = new HashMap<>();

    /**
     * Both are seen from the class with the type parameters in {@code scope}. Without
     * {@code canOutrank}, the rival wins whenever it applies.
     */
    Contest(Library library, Arguments arguments, List<TypeParam> scope, Member ours, Member rival,
            boolean canOutrank) {
        this.library = library;
        this.arguments = arguments;
        this.ours = ours;
        this.rival = rival.renameTypeParams(index -> "?" + index);
        this.canOutrank = canOutrank;
        for (List<TypeParam> params : List.of(scope, ours.typeParams, this.rival.typeParams)) {
            params.forEach(param -> bounds.put(param.name(), param.bound()));
        }
    }

    /** Scala chooses among overloads by their first parameter list. */
    static List<Param> firstList(Member member) {
        return member.params.stream().takeWhile(param -> !param.startsList()).toList();
    }

    boolean isLostWith(int count) {
        if (library.typeArgumentsHideArity && count > 0 && !ours.typeParams.isEmpty()
                && ours.typeParams.size() == rival.typeParams.size()) {
            return true;
        }
        List<Param> params = firstList(rival);
        long required = params.stream().filter(param -> !param.hasDefault() && !param.isVarargs()).count();
        if (count < required || count > params.size() && !rival.isVarargs()) {
            return false;
        }
        // Scala types the arguments of an overloaded call without an expected type, and implicit
        // conversions unite any two classes. Elsewhere, a missing class fails the whole call.
        if (library.language == Language.SCALA
                || params.stream().anyMatch(param -> param.type().equals(Type.UNKNOWN))) {
            return true;
        }
        List<Type> ourTypes = spread(ours, count);
        List<Type> theirTypes = spread(rival, count);
        boolean endsInVarargs = !params.isEmpty() && last(params).isVarargs();
        if (required < params.size() - (endsInVarargs ? 1 : 0)) {
            // With defaults or early varargs, a trailing lambda goes to the last parameter.
            List<Type> trailing = new ArrayList<>(theirTypes);
            if (count > 0) {
                trailing.set(trailing.size() - 1, last(params).type());
            }
            return overlap(ourTypes, theirTypes) || overlap(ourTypes, trailing);
        }
        if (!rival.isVarargs()) {
            return overlap(ourTypes, theirTypes) && (ours.isVarargs() || !outranks(ourTypes, theirTypes, true));
        }
        return losesToArray(count, ourTypes, theirTypes) || losesToVarargs(ourTypes, theirTypes);
    }

    /** In Java and Groovy a varargs method also takes an array. */
    private boolean losesToArray(int count, List<Type> ourTypes, List<Type> theirTypes) {
        if (!library.hasJavaTyping() || count != rival.params.size()) {
            return false;
        }
        List<Type> withArray = new ArrayList<>(theirTypes);
        withArray.set(withArray.size() - 1, Type.of(Type.ARRAY, last(theirTypes)));
        return overlap(ourTypes, withArray);
    }

    private boolean losesToVarargs(List<Type> ourTypes, List<Type> theirTypes) {
        if (!overlap(ourTypes, theirTypes)) {
            return false;
        }
        if (ours.isVarargs()) {
            return true;
        }
        // Only Java tries fixed arity first. For the others it breaks ties, after genericity.
        boolean losesTies = !ours.typeParams.isEmpty() && rival.typeParams.isEmpty();
        return library.language != Language.JAVA && !outranks(ourTypes, theirTypes, losesTies);
    }

    /** The type due for each argument, after the receiver's if both are extensions. */
    private List<Type> spread(Member member, int count) {
        List<Type> types = new ArrayList<>();
        if (ours.receiver != null && rival.receiver != null) {
            types.add(member.receiver);
        }
        int next = 0;
        for (int i = 0; i < count; i++) {
            Param param = member.params.get(next);
            types.add(param.type());
            next += param.isVarargs() ? 0 : 1;
        }
        return types;
    }

    private boolean overlap(List<Type> ourTypes, List<Type> theirTypes) {
        int receivers = ours.receiver != null && rival.receiver != null ? 1 : 0;
        return IntStream.range(0, ourTypes.size()).allMatch(i -> i < receivers
                ? arguments.unite(erasure(ourTypes.get(i)), erasure(theirTypes.get(i)))
                : arguments.overlap(erasure(ourTypes.get(i)), erasure(theirTypes.get(i))));
    }

    private boolean outranks(List<Type> ourTypes, List<Type> theirTypes, boolean strictly) {
        boolean differs = IntStream.range(0, ourTypes.size()).anyMatch(i ->
                !arguments.inherits(erasure(theirTypes.get(i)), erasure(ourTypes.get(i))));
        return canOutrank && (differs || !strictly)
                && (isAsSpecific(ourTypes, theirTypes, subtyping())
                        || isAsSpecific(ourTypes, theirTypes, subtyping().widest()));
    }

    private Subtyping subtyping() {
        return new Subtyping(library, bounds, rival.typeParams);
    }

    private boolean isAsSpecific(List<Type> ourTypes, List<Type> theirTypes, Subtyping subtyping) {
        return IntStream.range(0, ourTypes.size())
                .allMatch(i -> isAsSpecific(ourTypes.get(i), theirTypes.get(i), subtyping))
                && subtyping.solutionIsWithinBounds();
    }

    private boolean isAsSpecific(Type ourType, Type theirType, Subtyping subtyping) {
        String ourClass = erasure(ourType);
        String theirClass = erasure(theirType);
        if (ourClass.equals(Arguments.CLOSURE)) {
            // Groovy ranks by class alone, and a closure is nearest to Closure.
            return theirClass.equals(Arguments.ANYTHING) || arguments.acceptsLambdas(theirClass);
        }
        // Outside Java, a lambda prefers a parameter that needs no conversion to an interface.
        boolean needsConversion = library.language != Language.JAVA
                && arguments.receivesLambdas(ourClass) && !arguments.isFunctionType(ourClass);
        return (!needsConversion || ourClass.equals(theirClass)) && subtyping.holds(ourType, theirType);
    }

    private String erasure(Type type) {
        return arguments.erasure(type, bounds);
    }

    private static <T> T last(List<T> list) {
        return list.get(list.size() - 1);
    }
}
