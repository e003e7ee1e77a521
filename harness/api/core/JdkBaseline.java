package misjudge;

import java.util.HashSet;
import java.util.Set;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeMirror;

/** The API of the oldest JDK that we support, which is all of a JDK that the model offers. */
final class JdkBaseline {
    private static final int RELEASE = 17;

    /** Null if the host is that JDK. */
    private final JavaElements elements = Runtime.version().feature() > RELEASE
            ? JavaElements.ofRelease(RELEASE)
            : null;

    boolean lacksClass(String name) {
        return covers(name) && elements.find(name) == null;
    }

    boolean lacksAncestor(String name, String ancestor) {
        return covers(name) && !lacksClass(name) && !ancestors(elements.find(name), new HashSet<>()).contains(ancestor);
    }

    boolean lacksMethod(String owner, ExecutableElement method) {
        if (!covers(owner)) {
            return false;
        }
        return lacksClass(owner) || elements.find(owner).getEnclosedElements().stream().noneMatch(old ->
                old.getSimpleName().toString().equals(method.getSimpleName().toString())
                        && old.asType().toString().equals(method.asType().toString()));
    }

    private boolean covers(String name) {
        return elements != null && name.startsWith("java.");
    }

    private static Set<String> ancestors(TypeElement element, Set<String> found) {
        found.add(element.getQualifiedName().toString());
        for (TypeMirror supertype : JavaClasses.directSupertypes(element)) {
            ancestors((TypeElement) ((DeclaredType) supertype).asElement(), found);
        }
        return found;
    }
}
