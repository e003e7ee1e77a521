package misjudge;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;

/** A reader's command line: the file to write, the language's own jars, and the user's. */
record Request(ClassPath own, ClassPath given) {
    interface Reader {
        Library read(Request request) throws IOException;
    }

    static void serve(String[] args, Reader reader) {
        try {
            Request request = new Request(new ClassPath(args[1]), new ClassPath(args[2]));
            ModelWriter.write(reader.read(request), Path.of(args[0]));
        } catch (IOException | UncheckedIOException failure) {
            System.err.println(failure.getMessage());
            System.exit(1);
        }
    }
}
