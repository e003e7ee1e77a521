package misjudge;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Properties;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.TypeElement;
import javax.lang.model.util.ElementFilter;

/** Writes the model for groovyc: Java's view, with typed closures and the extension methods. */
final class GroovyApi {
    private static final Pattern OFFERED = Pattern.compile("org\\.codehaus\\.groovy\\.runtime\\.\\w+GroovyMethods");
    /** Extensions that depend on the JDK, or extend a class rather than its instances. */
    private static final Pattern RIVALS_ONLY =
            Pattern.compile(".*\\.\\w*(GroovyMethods|GroovyStaticMethods|Extensions)");
    private static final String TYPE_CHECKER = "org.codehaus.groovy.transform.stc.StaticTypeCheckingSupport";
    private static final String EXTENSION_MODULE = "org.codehaus.groovy.runtime.ExtensionModule";

    private final JavaClasses java;
    private final Library library;

    private GroovyApi(Request request) throws IOException {
        java = new JavaClasses(Library.Language.GROOVY, request);
        library = java.library;
        java.adjustment = new ClosureHints(java.elements)::apply;
        library.excluded.add(Arguments.CLOSURE);
        library.numbers.addAll(List.of("java.math.BigInteger", "java.math.BigDecimal"));
        for (int arity = 0; arity <= ClosureHints.MOST_PARAMS; arity++) {
            library.functionTypes.put("Closure" + arity, Arguments.CLOSURE);
        }
        for (String name : request.own().topLevelClasses()) {
            if (name.matches("groovy\\.lang\\.\\w+") && !library.find(name).typeParams.isEmpty()) {
                java.addRoot(java.elements.find(name));
            } else if (RIVALS_ONLY.matcher(name).matches()) {
                addExtensions(java.elements.find(name), OFFERED.matcher(name).matches());
            }
        }
        // The type checker has its own signatures for `getAt` and `putAt`.
        ElementFilter.typesIn(java.elements.find(TYPE_CHECKER).getEnclosedElements())
                .forEach(helper -> addExtensions(helper, false));
        for (String name : extensionModuleClasses(request.given())) {
            addExtensions(java.elements.find(name), false);
        }
    }

    public static void main(String[] args) {
        Request.serve(args, request -> new GroovyApi(request).library);
    }

    private static List<String> extensionModuleClasses(ClassPath path) throws IOException {
        List<String> names = new ArrayList<>();
        for (String folder : List.of("META-INF/groovy/", "META-INF/services/")) {
            for (byte[] descriptor : path.readAll(folder + EXTENSION_MODULE)) {
                Properties module = new Properties();
                module.load(new ByteArrayInputStream(descriptor));
                Stream.of("extensionClasses", "staticExtensionClasses")
                        .map(module::getProperty)
                        .filter(Objects::nonNull)
                        .forEach(list -> names.addAll(List.of(list.trim().split("[,; ]+"))));
            }
        }
        return names;
    }

    private void addExtensions(TypeElement host, boolean isOffered) {
        if (host == null) {
            return;
        }
        for (ExecutableElement method : ElementFilter.methodsIn(host.getEnclosedElements())) {
            // The type checker does not see deprecated extensions at all.
            if (method.getModifiers().containsAll(List.of(Modifier.PUBLIC, Modifier.STATIC))
                    && !method.getParameters().isEmpty()
                    && !JavaElements.hasAnnotation(method, "java.lang.Deprecated")) {
                Member extension = java.member(method);
                java.adjustment.accept(method, extension);
                extension.form = Member.Form.EXTENSION;
                extension.receiver = JavaTypes.convert(method.getParameters().get(0).asType());
                extension.params = extension.params.subList(1, extension.params.size());
                extension.usable &= isOffered && !java.elements.isDiscouraged(host)
                        && !extension.receiver.is(Type.Kind.PRIMITIVE);
                library.functions.add(extension);
            }
        }
    }
}
