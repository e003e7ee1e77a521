package misjudge;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Joins a class's own members with those that it inherits. */
final class Inheritance {
    private Inheritance() {}

    static List<Member> flatten(Library library, ClassModel model, List<Member> declared) {
        Map<String, List<Member>> bySpelling = new LinkedHashMap<>();
        for (Member member : declared) {
            bySpelling.computeIfAbsent(member.spelling, key -> new ArrayList<>()).add(member);
        }
        for (Type supertype : model.supertypes) {
            ClassModel parent = library.find(supertype.name());
            Map<String, Type> values = TypeParam.bind(parent.typeParams, supertype.args());
            boolean isRaw = supertype.is(Type.Kind.OPAQUE);
            for (Member member : parent.members()) {
                boolean isStatic = member.form == Member.Form.STATIC;
                if (member.form == Member.Form.METHOD || isStatic && parent.kind != ClassModel.Kind.INTERFACE) {
                    Member inherited = member.substitute(values);
                    // A static method is offered once, through the class that declares it.
                    inherited.usable &= !isStatic && !isRaw;
                    add(library, bySpelling.computeIfAbsent(member.spelling, key -> new ArrayList<>()), inherited);
                }
            }
        }
        return bySpelling.values().stream().flatMap(List::stream).toList();
    }

    private static void add(Library library, List<Member> namesakes, Member inherited) {
        for (int i = 0; i < namesakes.size(); i++) {
            Member present = namesakes.get(i);
            if (present.parenless == inherited.parenless && present.hasSignatureOf(inherited)) {
                boolean isReplaced = overrides(library, inherited, present);
                namesakes.set(i, isReplaced ? merge(inherited, present) : merge(present, inherited));
                return;
            }
        }
        namesakes.add(inherited);
    }

    private static boolean overrides(Library library, Member later, Member earlier) {
        if (library.inherits(earlier.owner, later.owner)) {
            return false;
        }
        if (library.inherits(later.owner, earlier.owner)) {
            return true;
        }
        if (later.result.name().equals(earlier.result.name())) {
            return earlier.isAbstract && !later.isAbstract;
        }
        return earlier.result.is(Type.Kind.TOP)
                || later.result.is(Type.Kind.CLASS) && library.inherits(later.result.name(), earlier.result.name());
    }

    private static Member merge(Member winner, Member loser) {
        // An override that a later JDK added changes nothing for the caller.
        boolean isTransparent = winner.isNewer && winner.result.equals(loser.result);
        Member merged = (isTransparent ? loser : winner).copy();
        merged.isAbstract = winner.isAbstract;
        merged.declarations = Stream.concat(winner.declarations.stream(), loser.declarations.stream())
                .distinct()
                .toList();
        return merged;
    }
}
