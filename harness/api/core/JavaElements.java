package misjudge;

import com.sun.source.util.JavacTask;
import java.io.File;
import java.io.Writer;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import javax.lang.model.element.Element;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.ArrayType;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;
import javax.tools.ToolProvider;

/** Class files as javac reads them, which loads no class and so runs none of its code. */
final class JavaElements {
    private static final Pattern DISCOURAGING = Pattern.compile(
            "Deprecated|Beta|Incubating|Internal|Preview.*|Experimental.*|Unstable.*|VisibleForTesting|Restricted.*");

    private final Elements elements;
    private final Types types;
    private final ModuleElement unnamedModule;

    private JavaElements(List<String> options) {
        JavacTask task = (JavacTask) ToolProvider.getSystemJavaCompiler()
                .getTask(Writer.nullWriter(), null, diagnostic -> {}, options, null, null);
        elements = task.getElements();
        types = task.getTypes();
        // The first look-up sets up the modules.
        elements.getTypeElement("java.lang.Object");
        unnamedModule = elements.getModuleElement("");
    }

    static JavaElements ofHost(List<String> classPath) {
        return new JavaElements(List.of("-proc:none", "-sourcepath", "", "-cp",
                String.join(File.pathSeparator, classPath)));
    }

    static JavaElements ofRelease(int release) {
        return new JavaElements(List.of("-proc:none", "--release", Integer.toString(release)));
    }

    /** Null for a class that is missing, damaged or not exported. */
    TypeElement find(String name) {
        TypeElement found = elements.getTypeElement(unnamedModule, name);
        return found == null || found.asType().getKind() == TypeKind.ERROR ? null : found;
    }

    List<TypeElement> classesOfJdkPackage(String name) {
        ModuleElement base = elements.getModuleElement("java.base");
        return ElementFilter.typesIn(elements.getPackageElement(base, name).getEnclosedElements());
    }

    boolean isDiscouraged(Element element) {
        return elements.isDeprecated(element) || element.getAnnotationMirrors().stream().anyMatch(annotation ->
                DISCOURAGING.matcher(annotation.getAnnotationType().asElement().getSimpleName()).matches());
    }

    static boolean hasAnnotation(Element element, String name) {
        return element.getAnnotationMirrors().stream()
                .anyMatch(annotation -> nameOf(annotation.getAnnotationType()).equals(name));
    }

    static String nameOf(DeclaredType type) {
        return ((TypeElement) type.asElement()).getQualifiedName().toString();
    }

    boolean throwsChecked(ExecutableElement method) {
        return method.getThrownTypes().stream().anyMatch(thrown ->
                !types.isSubtype(thrown, find("java.lang.RuntimeException").asType())
                        && !types.isSubtype(thrown, find("java.lang.Error").asType()));
    }

    String internalName(TypeElement element) {
        return elements.getBinaryName(element).toString().replace('.', '/');
    }

    /** Such as {@code java/util/List.get(I)Ljava/lang/Object;}. */
    String jvmSignature(ExecutableElement method) {
        String params = method.getParameters().stream()
                .map(param -> descriptor(param.asType()))
                .collect(Collectors.joining());
        return internalName((TypeElement) method.getEnclosingElement()) + "." + method.getSimpleName()
                + "(" + params + ")" + descriptor(method.getReturnType());
    }

    private String descriptor(TypeMirror type) {
        return switch (type.getKind()) {
            case BOOLEAN -> "Z";
            case LONG -> "J";
            case BYTE, CHAR, DOUBLE, FLOAT, INT, SHORT, VOID -> type.getKind().name().substring(0, 1);
            case ARRAY -> "[" + descriptor(((ArrayType) type).getComponentType());
            case TYPEVAR -> descriptor(types.erasure(type));
            default -> "L" + internalName((TypeElement) ((DeclaredType) type).asElement()) + ";";
        };
    }
}
