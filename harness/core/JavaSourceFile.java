package misjudge;

import java.net.URI;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import javax.tools.SimpleJavaFileObject;

/** A source in memory, as javac takes it. */
final class JavaSourceFile extends SimpleJavaFileObject {
    private final Source source;

    JavaSourceFile(Source source) {
        super(
                URI.create("memory:///" + URLEncoder.encode(source.name(), StandardCharsets.UTF_8).replace("+", "%20")),
                Kind.SOURCE);
        this.source = source;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return source.text();
    }
}
