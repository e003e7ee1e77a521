package misjudge;

import java.lang.reflect.Field;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jetbrains.kotlin.com.intellij.ide.highlighter.JavaFileType;
import org.jetbrains.kotlin.com.intellij.openapi.Disposable;
import org.jetbrains.kotlin.com.intellij.openapi.project.Project;
import org.jetbrains.kotlin.com.intellij.psi.JavaPsiFacade;
import org.jetbrains.kotlin.com.intellij.psi.PsiClass;
import org.jetbrains.kotlin.com.intellij.psi.PsiElementFinder;
import org.jetbrains.kotlin.com.intellij.psi.PsiFileFactory;
import org.jetbrains.kotlin.com.intellij.psi.PsiJavaFile;
import org.jetbrains.kotlin.com.intellij.psi.PsiManager;
import org.jetbrains.kotlin.com.intellij.psi.PsiPackage;
import org.jetbrains.kotlin.com.intellij.psi.impl.file.PsiPackageImpl;
import org.jetbrains.kotlin.com.intellij.psi.search.GlobalSearchScope;
import org.jetbrains.kotlin.resolve.jvm.KotlinFinderMarker;

/**
 * One program's Java files, parsed in memory by the parser that kotlinc uses. As a finder, this
 * lets them refer to each other; the marker hides it from the library sessions.
 */
final class KotlinJavaFiles extends PsiElementFinder implements KotlinFinderMarker {
    private final Project project;
    private final Map<String, PsiClass> classes = new HashMap<>();
    /** The names of the top-level classes in each package, outer packages included. */
    private final Map<String, Set<String>> packages = new HashMap<>();
    /** What the project remembers of names, found or not. */
    private final List<Map<?, ?>> caches = new ArrayList<>();

    KotlinJavaFiles(Project project, Disposable lifetime) throws ReflectiveOperationException {
        this.project = project;
        JavaPsiFacade facade = JavaPsiFacade.getInstance(project);
        for (String name : List.of("myPackageCache", "myClassCache")) {
            Field cache = facade.getClass().getDeclaredField(name);
            cache.setAccessible(true);
            caches.add((Map<?, ?>) cache.get(facade));
        }
        EP.getPoint(project).registerExtension(this, lifetime);
    }

    /** Replaces the last program's files. */
    void load(List<Source> sources) {
        classes.clear();
        packages.clear();
        caches.forEach(Map::clear);
        for (Source source : sources) {
            PsiJavaFile file = (PsiJavaFile) PsiFileFactory.getInstance(project)
                    .createFileFromText(source.name(), JavaFileType.INSTANCE, source.text());
            String name = file.getPackageName();
            while (packages.putIfAbsent(name, new HashSet<>()) == null) {
                name = name.substring(0, Math.max(name.lastIndexOf('.'), 0));
            }
            for (PsiClass each : file.getClasses()) {
                packages.get(file.getPackageName()).add(each.getName());
            }
            addAll(file.getClasses());
        }
    }

    private void addAll(PsiClass[] declared) {
        for (PsiClass each : declared) {
            classes.putIfAbsent(each.getQualifiedName(), each);
            addAll(each.getInnerClasses());
        }
    }

    Set<String> namesIn(String packageName) {
        return packages.getOrDefault(packageName, Set.of());
    }

    /** Null if the program has no such class. */
    PsiClass find(String name) {
        return classes.get(name);
    }

    @Override
    public PsiClass findClass(String name, GlobalSearchScope scope) {
        return find(name);
    }

    @Override
    public PsiClass[] findClasses(String name, GlobalSearchScope scope) {
        return classes.containsKey(name) ? new PsiClass[] {find(name)} : PsiClass.EMPTY_ARRAY;
    }

    @Override
    public PsiPackage findPackage(String name) {
        return packages.containsKey(name) ? new PsiPackageImpl(PsiManager.getInstance(project), name) : null;
    }
}
