package misjudge;

import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** A library's outermost packages, and its classes that have no package. */
final class LibraryNames {
    private final Pattern declaration;

    LibraryNames(Stream<String> names) {
        String any = names.map(Pattern::quote).collect(Collectors.joining("|"));
        declaration = Pattern.compile("\\b(package|class|trait|object|interface|enum|record)\\s+`?(" + any + ")\\b");
    }

    /** Whether the source may add to one of these packages, or replace one of these classes. */
    boolean areDeclaredIn(Source source) {
        return declaration.matcher(source.text()).find();
    }
}
