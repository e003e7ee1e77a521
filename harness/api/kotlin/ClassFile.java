package misjudge;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jetbrains.org.objectweb.asm.AnnotationVisitor;
import org.jetbrains.org.objectweb.asm.ClassReader;
import org.jetbrains.org.objectweb.asm.ClassVisitor;
import org.jetbrains.org.objectweb.asm.MethodVisitor;
import org.jetbrains.org.objectweb.asm.Opcodes;
import org.jetbrains.org.objectweb.asm.TypePath;

/** The annotations of a class file, of any retention, and its Kotlin metadata. */
final class ClassFile extends ClassVisitor {
    private static final int JAVA_17 = 61;
    /** The targets of type annotations (JVMS 4.7.20). The compiler's copy of ASM lacks these constants. */
    private static final int CLASS_EXTENDS = 0x10;
    private static final int METHOD_RETURN = 0x14;
    private static final int TARGET_SHIFT = 24;

    /** Annotations by their qualified names. */
    static final class Annotations {
        /** On the declaration, or on its whole result. */
        final List<String> direct = new ArrayList<>();
        /** On a type argument anywhere in its signature. */
        final List<String> nested = new ArrayList<>();
    }

    final Annotations annotations = new Annotations();
    /** The fields of {@code @kotlin.Metadata}. */
    final Map<String, List<Object>> metadata = new HashMap<>();
    private final Map<String, Annotations> methods = new HashMap<>();

    /** Null gives a class file with nothing in it. */
    ClassFile(byte[] bytes) {
        super(Opcodes.ASM9);
        if (bytes != null) {
            // ASM refuses versions that it does not know, though annotations are the same in all.
            bytes[7] = JAVA_17;
            new ClassReader(bytes).accept(this, ClassReader.SKIP_CODE | ClassReader.SKIP_DEBUG);
        }
    }

    Annotations method(String nameAndDescriptor) {
        return methods.getOrDefault(nameAndDescriptor, new Annotations());
    }

    String[] strings(String field) {
        return metadata.getOrDefault(field, List.of()).toArray(String[]::new);
    }

    @Override
    public AnnotationVisitor visitAnnotation(String descriptor, boolean visible) {
        annotations.direct.add(className(descriptor));
        return descriptor.equals("Lkotlin/Metadata;") ? new MetadataField(null) : null;
    }

    @Override
    public AnnotationVisitor visitTypeAnnotation(int target, TypePath path, String descriptor, boolean visible) {
        if (target >>> TARGET_SHIFT == CLASS_EXTENDS) {
            annotations.nested.add(className(descriptor));
        }
        return null;
    }

    @Override
    public MethodVisitor visitMethod(int access, String name, String signature, String generic, String[] thrown) {
        Annotations found = methods.computeIfAbsent(name + signature, key -> new Annotations());
        return new MethodVisitor(Opcodes.ASM9) {
            @Override
            public AnnotationVisitor visitAnnotation(String descriptor, boolean visible) {
                found.direct.add(className(descriptor));
                return null;
            }

            @Override
            public AnnotationVisitor visitTypeAnnotation(int target, TypePath path, String descriptor,
                    boolean visible) {
                if (path != null) {
                    found.nested.add(className(descriptor));
                } else if (target >>> TARGET_SHIFT == METHOD_RETURN) {
                    found.direct.add(className(descriptor));
                }
                return null;
            }
        };
    }

    private static String className(String descriptor) {
        return descriptor.substring(1, descriptor.length() - 1).replace('/', '.');
    }

    private final class MetadataField extends AnnotationVisitor {
        private final String array;

        MetadataField(String array) {
            super(Opcodes.ASM9);
            this.array = array;
        }

        @Override
        public void visit(String name, Object value) {
            metadata.computeIfAbsent(name == null ? array : name, key -> new ArrayList<>()).add(value);
        }

        @Override
        public AnnotationVisitor visitArray(String name) {
            return new MetadataField(name);
        }
    }
}
