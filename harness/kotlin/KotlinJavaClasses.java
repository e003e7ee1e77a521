package misjudge;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.util.List;
import java.util.Set;
import org.jetbrains.kotlin.com.intellij.psi.PsiClass;
import org.jetbrains.kotlin.com.intellij.psi.PsiPackage;
import org.jetbrains.kotlin.com.intellij.psi.search.GlobalSearchScope;
import org.jetbrains.kotlin.fir.FirSession;
import org.jetbrains.kotlin.load.java.JavaClassFinder;
import org.jetbrains.kotlin.load.java.structure.JavaClass;
import org.jetbrains.kotlin.load.java.structure.JavaPackage;
import org.jetbrains.kotlin.load.java.structure.impl.JavaClassImpl;
import org.jetbrains.kotlin.load.java.structure.impl.JavaPackageImpl;
import org.jetbrains.kotlin.load.java.structure.impl.source.JavaElementPsiSource;
import org.jetbrains.kotlin.load.java.structure.impl.source.JavaElementSourceFactory;
import org.jetbrains.kotlin.name.ClassId;
import org.jetbrains.kotlin.name.FqName;

/** Shows a program's Java files to its source session. Needs kotlinc 2.5 or newer. */
final class KotlinJavaClasses implements JavaClassFinder {
    private final KotlinJavaFiles files;
    private final Wiring newPackage = Wiring.constructor(JavaPackageImpl.class, JavaElementPsiSource.class);
    private final Wiring newFacade = Wiring.constructor(
            Class.forName("org.jetbrains.kotlin.fir.java.FirJavaFacadeForModule"), FirSession.class);

    KotlinJavaClasses(KotlinJavaFiles files) throws ReflectiveOperationException {
        this.files = files;
    }

    /** A {@code FirJavaInterop} that is {@code stock}, except that its Java sources are ours. */
    Object interop(Object stock) throws ClassNotFoundException {
        Class<?> type = Class.forName("org.jetbrains.kotlin.fir.session.FirJavaInterop");
        return Proxy.newProxyInstance(type.getClassLoader(), new Class<?>[] {type}, (proxy, method, arguments) ->
                method.getName().equals("createJavaSourcesFacade")
                        ? newFacade.call(arguments[0], arguments[1], this)
                        : method.invoke(stock, arguments));
    }

    @Override
    public JavaClass findClass(Request request) {
        return findClass(request.getClassId());
    }

    @Override
    public JavaClass findClass(ClassId id) {
        PsiClass found = files.find(id.asSingleFqName().asString());
        if (found == null) {
            return null;
        }
        return new JavaClassImpl(JavaElementSourceFactory.getInstance(found.getProject()).createPsiSource(found));
    }

    @Override
    public List<JavaClass> findClasses(Request request) {
        return findClasses(request.getClassId());
    }

    @Override
    public List<JavaClass> findClasses(ClassId id) {
        JavaClass found = findClass(id);
        return found == null ? List.of() : List.of(found);
    }

    @Override
    public JavaPackage findPackage(FqName name, boolean mayHaveAnnotations) {
        PsiPackage found = files.findPackage(name.asString());
        if (found == null) {
            return null;
        }
        Object source = JavaElementSourceFactory.getInstance(found.getProject()).createPsiSource(found);
        try {
            return (JavaPackage) newPackage.call(source, GlobalSearchScope.EMPTY_SCOPE);
        } catch (InvocationTargetException e) {
            throw new HarnessFailure("cannot describe the package " + name, e.getCause());
        }
    }

    @Override
    public Set<String> knownClassNamesInPackage(FqName name) {
        return files.namesIn(name.asString());
    }

    @Override
    public boolean canComputeKnownClassNamesInPackage() {
        return true;
    }
}
