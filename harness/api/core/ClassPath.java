package misjudge;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.ProviderNotFoundException;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/** The files in some jars and class folders. */
final class ClassPath {
    final List<String> entries = new ArrayList<>();
    private final SortedMap<String, List<Path>> files = new TreeMap<>();

    ClassPath(String path) throws IOException {
        for (String entry : path.split(File.pathSeparator)) {
            if (!entry.isEmpty()) {
                entries.add(entry);
                index(Path.of(entry));
            }
        }
    }

    private void index(Path entry) throws IOException {
        try {
            Path root = Files.isDirectory(entry) ? entry : FileSystems.newFileSystem(entry).getPath("/");
            try (Stream<Path> walk = Files.walk(root)) {
                walk.filter(Files::isRegularFile).forEach(file ->
                        files.computeIfAbsent(root.relativize(file).toString(), name -> new ArrayList<>()).add(file));
            }
        } catch (IOException | ProviderNotFoundException cause) {
            throw new IOException(entry + " is neither a jar nor a folder of classes", cause);
        }
    }

    Stream<String> fileNames() {
        return files.keySet().stream();
    }

    /** The qualified names of the classes that are not nested. */
    List<String> topLevelClasses() {
        return fileNames()
                .filter(name -> name.endsWith(".class") && !name.contains("$") && !name.contains("-"))
                .map(name -> name.substring(0, name.length() - ".class".length()).replace('/', '.'))
                .toList();
    }

    /** The first file of this name, or null. */
    byte[] read(String name) {
        return readAll(name).stream().findFirst().orElse(null);
    }

    List<byte[]> readAll(String name) {
        List<byte[]> contents = new ArrayList<>();
        for (Path file : files.getOrDefault(name, List.of())) {
            try {
                contents.add(Files.readAllBytes(file));
            } catch (IOException cause) {
                throw new UncheckedIOException("cannot read " + name, cause);
            }
        }
        return contents;
    }
}
