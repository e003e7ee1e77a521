package misjudge;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.net.URI;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassTooLargeException;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.MethodTooLargeException;
import org.objectweb.asm.tree.ClassNode;

/**
 * Writes copies of a compiler's classes, with probes, to a jar that shadows the originals.
 *
 * <p>Usage: {@code Instrumenter OUT_JAR OUT_COUNT PATTERN JAR...}, where the pattern matches the
 * start of the classes' internal names. With no jars, the classes are this JDK's javac.
 */
final class Instrumenter {
    private int probeCount;

    private Instrumenter() {}

    public static void main(String[] args) throws IOException {
        Pattern probed = Pattern.compile(args[2]);
        List<String> jars = List.of(args).subList(3, args.length);
        // Sorted, so that a probe's id depends on nothing but the classes.
        SortedMap<String, byte[]> classes = new TreeMap<>();
        if (jars.isEmpty()) {
            FileSystem runtime = FileSystems.getFileSystem(URI.create("jrt:/"));
            collect(runtime.getPath("/modules/jdk.compiler"), probed, classes);
        }
        for (String jar : jars) {
            try (FileSystem archive = FileSystems.newFileSystem(Path.of(jar))) {
                collect(archive.getPath("/"), probed, classes);
            }
        }

        Instrumenter instrumenter = new Instrumenter();
        try (ZipOutputStream out =
                new ZipOutputStream(new BufferedOutputStream(Files.newOutputStream(Path.of(args[0]))))) {
            out.setLevel(Deflater.BEST_SPEED);
            for (Map.Entry<String, byte[]> entry : classes.entrySet()) {
                out.putNextEntry(new ZipEntry(entry.getKey()));
                out.write(instrumenter.instrument(entry.getValue()));
            }
        }
        Files.writeString(Path.of(args[1]), Integer.toString(instrumenter.probeCount));
    }

    /** The first jar that has a class wins, as on a class path. */
    private static void collect(Path root, Pattern probed, Map<String, byte[]> classes) throws IOException {
        try (Stream<Path> paths = Files.walk(root)) {
            for (Path path : paths.toList()) {
                String name = root.relativize(path).toString();
                if (name.endsWith(".class") && probed.matcher(name).lookingAt()) {
                    classes.putIfAbsent(name, Files.readAllBytes(path));
                }
            }
        }
    }

    private byte[] instrument(byte[] original) {
        ClassReader reader = new ClassReader(original);
        ClassNode node = new ClassNode();
        reader.accept(node, 0);
        int firstId = probeCount;
        node.methods.forEach(method -> probeCount = ProbePlacer.place(method, probeCount));
        try {
            ClassWriter writer = new ClassWriter(reader, 0);
            node.accept(writer);
            return writer.toByteArray();
        } catch (MethodTooLargeException | ClassTooLargeException noRoom) {
            probeCount = firstId;
            return original;
        }
    }
}
