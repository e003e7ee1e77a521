package misjudge;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;

/** A class as one language sees it, with nothing left out yet. */
final class ClassModel {
    enum Kind { FINAL, OPEN, ABSTRACT, INTERFACE }

    final String name;
    Kind kind = Kind.FINAL;
    List<TypeParam> typeParams = List.of();
    List<Type> supertypes = List.of();
    /** Ancestors that are real, but that the model must not state. */
    Set<String> unstatedAncestors = new HashSet<>();
    /** Whether a program may name it as a type. */
    boolean usable;
    /** Whether it comes from the user's class path. */
    boolean given;
    /** Whether programs may pass lambdas for it, provided that it has one abstract method. */
    boolean invitesLambdas;
    /** Gives all members, inherited ones too, as seen from this class. Most are never asked for. */
    Supplier<List<Member>> memberReader = List::of;

    private List<Member> members;
    private Map<String, List<Member>> membersBySpelling;

    ClassModel(String name) {
        this.name = name;
    }

    Type type() {
        return Type.of(name, typeParams.stream().map(TypeParam::type).toList());
    }

    List<Member> members() {
        if (members == null) {
            members = memberReader.get();
        }
        return members;
    }

    List<Member> members(String spelling) {
        if (membersBySpelling == null) {
            membersBySpelling = members().stream().collect(Collectors.groupingBy(member -> member.spelling));
        }
        return membersBySpelling.getOrDefault(spelling, List.of());
    }

    /** Null unless there is exactly one. */
    Member soleAbstractMethod() {
        List<Member> methods = members().stream()
                .filter(member -> member.isAbstract && !member.isMethodOfObject())
                .toList();
        return methods.size() == 1 ? methods.get(0) : null;
    }
}
