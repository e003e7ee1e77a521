package misjudge;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.lang.reflect.Field;
import java.net.URI;
import java.net.URL;
import java.net.URLConnection;
import java.net.URLStreamHandler;
import java.util.HashMap;
import java.util.Map;
import org.codehaus.groovy.ast.ClassNode;
import org.codehaus.groovy.ast.decompiled.AsmDecompiler;
import org.codehaus.groovy.ast.decompiled.AsmReferenceResolver;
import org.codehaus.groovy.ast.decompiled.ClassStub;
import org.codehaus.groovy.ast.decompiled.DecompiledClassNode;
import org.codehaus.groovy.control.ClassNodeResolver;
import org.codehaus.groovy.control.CompilationUnit;

/** A resolver whose cache of library classes lasts, with one program's Java classes in front. */
final class GroovyResolver extends ClassNodeResolver {
    private static final String CLASS_URL = "memory:/class";

    /** Groovy remembers each class file that it has read by its URL, for ever. */
    private final Map<?, ?> stubsByUrl;
    private final Map<String, ClassNode> javaClasses = new HashMap<>();

    GroovyResolver() throws ReflectiveOperationException {
        Field cache;
        try {
            cache = AsmDecompiler.class.getDeclaredField("stubCache");
        } catch (NoSuchFieldException groovy3) {
            cache = Class.forName(AsmDecompiler.class.getName() + "$StubCache").getDeclaredField("map");
        }
        cache.setAccessible(true);
        stubsByUrl = (Map<?, ?>) cache.get(null);
    }

    /** Replaces the last program's Java classes. */
    void serve(CompilationUnit unit, Map<String, byte[]> classFiles) throws IOException {
        javaClasses.clear();
        ClassLoader loader = new MemoryLoader(unit.getClassLoader(), classFiles);
        AsmReferenceResolver references = new AsmReferenceResolver(this, unit) {
            @Override
            public Class<?> resolveJvmClass(String name) {
                try {
                    return loader.loadClass(name);
                } catch (ClassNotFoundException absent) {
                    return super.resolveJvmClass(name);
                }
            }
        };
        for (Map.Entry<String, byte[]> file : classFiles.entrySet()) {
            javaClasses.put(file.getKey(), new DecompiledClassNode(parse(file.getValue()), references));
        }
        unit.setClassNodeResolver(this);
    }

    @Override
    public ClassNode getFromClassCache(String name) {
        ClassNode javaClass = javaClasses.get(name);
        return javaClass == null ? super.getFromClassCache(name) : javaClass;
    }

    @SuppressWarnings("deprecation") // JDK 17 lacks URL.of, which replaces this constructor.
    private ClassStub parse(byte[] classFile) throws IOException {
        URLStreamHandler handler = new URLStreamHandler() {
            @Override
            protected URLConnection openConnection(URL url) {
                return new URLConnection(url) {
                    @Override
                    public void connect() {}

                    @Override
                    public InputStream getInputStream() {
                        return new ByteArrayInputStream(classFile);
                    }
                };
            }
        };
        try {
            return AsmDecompiler.parseClass(new URL(null, CLASS_URL, handler));
        } finally {
            stubsByUrl.remove(URI.create(CLASS_URL));
        }
    }

    private static final class MemoryLoader extends ClassLoader {
        private final Map<String, byte[]> classFiles;

        MemoryLoader(ClassLoader parent, Map<String, byte[]> classFiles) {
            super(parent);
            this.classFiles = classFiles;
        }

        @Override
        protected Class<?> findClass(String name) throws ClassNotFoundException {
            byte[] classFile = classFiles.get(name);
            if (classFile == null) {
                throw new ClassNotFoundException(name);
            }
            return defineClass(name, classFile, 0, classFile.length);
        }
    }
}
