import java.lang.classfile.ClassFile;
import java.lang.classfile.ClassHierarchyResolver;
import java.lang.classfile.ClassTransform;
import java.lang.classfile.CodeBuilder;
import java.lang.classfile.CodeElement;
import java.lang.classfile.CodeTransform;
import java.lang.constant.ClassDesc;
import java.lang.constant.ConstantDescs;
import java.lang.constant.MethodTypeDesc;
import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Files;
import java.nio.file.Path;

/**
 * Plants a crash: METHOD of CLASS throws whenever CALLER is on the stack. Needs JDK 24 or newer.
 *
 * <p>Usage: {@code java PlantCrash.java OUT CLASS METHOD CALLER [JAR]}. Writes the changed class below
 * the folder OUT. Without JAR, the class is the JDK's own.
 */
final class PlantCrash {
    private static final ClassDesc CRASH = ClassDesc.of("java.lang.IllegalStateException");

    public static void main(String[] arguments) throws Exception {
        String file = arguments[1].replace('.', '/') + ".class";
        URL[] jars = arguments.length > 4 ? new URL[] {Path.of(arguments[4]).toUri().toURL()} : new URL[0];
        try (URLClassLoader loader = new URLClassLoader(jars)) {
            ClassFile format = ClassFile.of(
                    ClassFile.ClassHierarchyResolverOption.of(ClassHierarchyResolver.ofResourceParsing(loader)));
            byte[] planted = format.transformClass(
                    format.parse(loader.getResourceAsStream(file).readAllBytes()),
                    ClassTransform.transformingMethodBodies(
                            method -> method.methodName().equalsString(arguments[2]), throwingUnder(arguments[3])));
            Path out = Path.of(arguments[0], file);
            Files.createDirectories(out.getParent());
            Files.write(out, planted);
        }
    }

    private static CodeTransform throwingUnder(String caller) {
        return new CodeTransform() {
            @Override
            public void atStart(CodeBuilder code) {
                ClassDesc frames = ClassDesc.of("java.lang.StackTraceElement").arrayType();
                MethodTypeDesc show = MethodTypeDesc.of(ConstantDescs.CD_String, ConstantDescs.CD_Object.arrayType());
                MethodTypeDesc contains = MethodTypeDesc.of(ConstantDescs.CD_boolean, ClassDesc.of("java.lang.CharSequence"));
                newCrash(code)
                        .invokevirtual(CRASH, "getStackTrace", MethodTypeDesc.of(frames))
                        .invokestatic(ClassDesc.of("java.util.Arrays"), "toString", show)
                        .ldc("." + caller + "(")
                        .invokevirtual(ConstantDescs.CD_String, "contains", contains)
                        .ifThen(then -> newCrash(then).athrow());
            }

            @Override
            public void accept(CodeBuilder code, CodeElement element) {
                code.with(element);
            }
        };
    }

    private static CodeBuilder newCrash(CodeBuilder code) {
        return code.new_(CRASH).dup().invokespecial(CRASH, ConstantDescs.INIT_NAME, ConstantDescs.MTD_void);
    }
}
