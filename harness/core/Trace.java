package misjudge;

import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The root cause of a crash, or the stack of a compile that takes too long. */
record Trace(String exception, String message, List<StackTraceElement> frames) {
    private static final String CAUSED_BY = "\nCaused by: ";
    private static final Pattern HEADER = Pattern.compile("((?:\\w+\\.)+[A-Z][\\w$]*)(?::\\s|$)");
    private static final Pattern FRAME =
            Pattern.compile("\\s+at (?:[\\w.@-]*/)*(\\S+)\\.([^.(]+)\\(([^:)]*)(?::(\\d+))?\\)");

    static Trace of(Throwable thrown) {
        Set<Throwable> seen = Collections.newSetFromMap(new IdentityHashMap<>());
        Throwable root = thrown;
        while (root.getCause() != null && seen.add(root)) {
            root = root.getCause();
        }
        String message = Objects.requireNonNullElse(root.getMessage(), "");
        return new Trace(root.getClass().getName(), message, List.of(root.getStackTrace()));
    }

    /** Reads the output of {@code printStackTrace}, which is all that some compilers give. */
    static Trace parse(String printed) {
        int cause = printed.lastIndexOf(CAUSED_BY);
        String root = cause < 0 ? printed : printed.substring(cause + CAUSED_BY.length());
        List<String> header = new ArrayList<>();
        List<StackTraceElement> frames = new ArrayList<>();
        for (String line : root.lines().toList()) {
            Matcher frame = FRAME.matcher(line);
            if (frame.matches()) {
                int number = frame.group(4) == null ? 0 : Integer.parseInt(frame.group(4));
                frames.add(new StackTraceElement(frame.group(1), frame.group(2), frame.group(3), number));
            } else if (frames.isEmpty()) {
                header.add(line);
            } else {
                break;
            }
        }
        String text = String.join("\n", header);
        Matcher name = HEADER.matcher(text);
        return name.find()
                ? new Trace(name.group(1), text.substring(name.end()), frames)
                : new Trace(Throwable.class.getName(), text, frames);
    }

    /** Whether the JVM cannot be trusted afterwards. A class whose initialiser failed stays broken. */
    boolean damagesJvm() {
        return exception.equals(OutOfMemoryError.class.getName())
                || frames.stream().anyMatch(frame -> frame.getMethodName().equals("<clinit>"));
    }

    /** The frames above the harness's call into the compiler, less any callbacks of the harness. */
    List<StackTraceElement> compilerFrames() {
        return frames.stream()
                .takeWhile(frame -> !frame.getClassName().equals(Session.class.getName()))
                .filter(frame -> !isOurs(frame))
                .toList();
    }

    private static boolean isOurs(StackTraceElement frame) {
        return frame.getClassName().startsWith("misjudge.");
    }
}
