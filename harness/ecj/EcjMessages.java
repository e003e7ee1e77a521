package misjudge;

import java.lang.reflect.Field;
import java.util.HashMap;
import java.util.Map;
import org.eclipse.jdt.core.compiler.CategorizedProblem;
import org.eclipse.jdt.core.compiler.IProblem;
import org.eclipse.jdt.internal.compiler.ClassFile;
import org.eclipse.jdt.internal.compiler.CompilationResult;
import org.eclipse.jdt.internal.compiler.ICompilerRequestor;

/** Passes ecj's problems to a report. */
record EcjMessages(Report report) implements ICompilerRequestor {
    private static final Map<Integer, String> NAMES = problemNames();

    @Override
    public void acceptResult(CompilationResult result) {
        if (report.wantsClasses()) {
            for (ClassFile made : result.getClassFiles()) {
                report.addClass(new String(made.fileName()), made.getBytes());
            }
        }
        if (!result.hasProblems()) {
            return;
        }
        for (CategorizedProblem problem : result.getProblems()) {
            if (problem.isError() && isInternal(problem)) {
                // The message holds the exception and its top frame, joined into one line.
                report.crash(Trace.parse(problem.getMessage().replaceFirst(" at (?=\\S+\\()", "\n at ")));
            } else if (problem.isError() || problem.isWarning()) {
                // Any switch in the method adds that hint to a problem that has nothing to do with it.
                String code = NAMES.getOrDefault(problem.getID(), Report.NO_CODE).replace("HintMissingDefault", "");
                String file = new String(result.getFileName());
                report.diagnostic(problem.isError(), code, file, problem.getSourceLineNumber(), problem.getMessage());
            }
        }
    }

    /** ecj reports an exception or a broken invariant of its own as one of these problems. */
    private static boolean isInternal(CategorizedProblem problem) {
        return problem.getID() == IProblem.Unclassified || problem.getID() == IProblem.GenericInferenceError;
    }

    private static Map<Integer, String> problemNames() {
        Map<Integer, String> names = new HashMap<>();
        for (Field field : IProblem.class.getFields()) {
            try {
                if (field.get(null) instanceof Integer id) {
                    // Some ids have two names; the order of fields is unspecified.
                    names.merge(id, field.getName(), (one, other) -> one.compareTo(other) < 0 ? one : other);
                }
            } catch (IllegalAccessException e) {
                throw new HarnessFailure("cannot read ecj's problem names", e);
            }
        }
        return names;
    }
}
