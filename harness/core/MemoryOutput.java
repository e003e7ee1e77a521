package misjudge;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.net.URI;
import java.util.function.BiConsumer;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.StandardJavaFileManager;

/** Makes javac hand over each class file, with its binary name, rather than write it. */
final class MemoryOutput extends ForwardingJavaFileManager<StandardJavaFileManager> {
    private BiConsumer<String, byte[]> receiver;

    MemoryOutput(StandardJavaFileManager files) {
        super(files);
    }

    MemoryOutput to(BiConsumer<String, byte[]> newReceiver) {
        receiver = newReceiver;
        return this;
    }

    @Override
    public JavaFileObject getJavaFileForOutput(Location location, String name, JavaFileObject.Kind kind, FileObject from) {
        return new SimpleJavaFileObject(URI.create("memory:///class"), kind) {
            @Override
            public OutputStream openOutputStream() {
                return new ByteArrayOutputStream() {
                    @Override
                    public void close() {
                        receiver.accept(name, toByteArray());
                    }
                };
            }
        };
    }
}
