package misjudge;

import java.io.IOException;
import java.util.List;
import org.codehaus.groovy.control.CompilerConfiguration;
import org.codehaus.groovy.tools.FileSystemCompiler;

/** groovyc's command-line options, read by its own parser. */
final class GroovyOptions {
    private final FileSystemCompiler.CompilationOptions parsed = new FileSystemCompiler.CompilationOptions();
    private final boolean namesScript;

    GroovyOptions(List<String> options) {
        namesScript = options.stream().anyMatch(option -> option.startsWith("@") || option.toLowerCase().contains("configscript"));
        FileSystemCompiler.configureParser(parsed).parseArgs(options.toArray(String[]::new));
        // The parser takes whatever it does not know for a file.
        String[] unknown = parsed.generateFileNames();
        if (unknown == null || unknown.length > 0) {
            throw new HarnessFailure("groovyc does not take all of the options " + options);
        }
    }

    CompilerConfiguration newConfiguration() {
        // groovyc applies `--compile-static` and `--type-checked` by a script of its own.
        CodeGuard.setLifted(!namesScript);
        try {
            return parsed.toCompilerConfiguration();
        } catch (IOException e) {
            throw new HarnessFailure("cannot apply groovyc's options", e);
        } finally {
            CodeGuard.setLifted(false);
        }
    }
}
