package misjudge;

import java.lang.instrument.ClassFileTransformer;
import java.lang.instrument.Instrumentation;
import java.security.ProtectionDomain;
import java.util.regex.Pattern;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Adds probes to each of the compiler's classes as it is loaded. So a new build costs nothing in
 * advance, and a signed jar stays as it is.
 */
public final class Agent implements ClassFileTransformer {
    private final Pattern probed;
    private final ClassLoader compilersLoader = ClassLoader.getSystemClassLoader();

    private Agent(Pattern probed) {
        this.probed = probed;
    }

    /** The pattern matches the start of the internal names of the classes to probe. */
    public static void premain(String pattern, Instrumentation instrumentation) {
        Probes.beforeRun = Spectrum::built;
        instrumentation.addTransformer(new Agent(Pattern.compile(pattern)));
    }

    /** If this throws, as it does for a method that grows too large, the JVM keeps the original. */
    @Override
    public byte[] transform(ClassLoader loader, String name, Class<?> old, ProtectionDomain domain, byte[] original) {
        if (loader != compilersLoader || name == null || !probed.matcher(name).lookingAt()) {
            return null;
        }
        ClassReader reader = new ClassReader(original);
        ClassNode node = new ClassNode();
        reader.accept(node, 0);
        for (MethodNode method : node.methods) {
            PredicatePlacer.place(node, method);
        }
        ClassWriter writer = new ClassWriter(reader, 0);
        node.accept(writer);
        return writer.toByteArray();
    }
}
