package misjudge;

import java.lang.reflect.Constructor;
import java.lang.reflect.Executable;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Comparator;

/**
 * Calls a method whose parameters change from release to release, by matching values to them by
 * type. A parameter that no value fits gets null, false, or its enum's first constant.
 */
record Wiring(Object receiver, Executable target) {
    /** The first method whose name starts with {@code prefix}; Kotlin mangles some names' ends. */
    static Wiring method(Class<?> owner, Object receiver, String prefix) throws NoSuchMethodException {
        Method method = Arrays.stream(owner.getMethods())
                .filter(each -> each.getName().startsWith(prefix) && !each.isSynthetic())
                .min(Comparator.comparing(Method::toString))
                .orElseThrow(() -> new NoSuchMethodException(owner.getName() + "." + prefix));
        return new Wiring(receiver, method);
    }

    /** The constructor whose first parameter is a {@code first}. */
    static Wiring constructor(Class<?> owner, Class<?> first) throws NoSuchMethodException {
        Constructor<?> constructor = Arrays.stream(owner.getConstructors())
                .filter(each -> !each.isSynthetic() && each.getParameterCount() > 0)
                .filter(each -> each.getParameterTypes()[0] == first)
                .min(Comparator.comparing(Constructor::toString))
                .orElseThrow(() -> new NoSuchMethodException(owner.getName() + ".<init>"));
        return new Wiring(null, constructor);
    }

    Object call(Object... values) throws InvocationTargetException {
        Object[] arguments = Arrays.stream(target.getParameterTypes())
                .map(type -> pick(type == boolean.class ? Boolean.class : type, values))
                .toArray();
        try {
            return target instanceof Method method
                    ? method.invoke(receiver, arguments)
                    : ((Constructor<?>) target).newInstance(arguments);
        } catch (IllegalAccessException | IllegalArgumentException | InstantiationException e) {
            throw new HarnessFailure("cannot call " + target, e);
        }
    }

    private static Object pick(Class<?> type, Object[] values) {
        for (Object value : values) {
            if (type.isInstance(value)) {
                return value;
            }
        }
        if (type == Boolean.class) {
            return false;
        }
        return type.isEnum() ? type.getEnumConstants()[0] : null;
    }
}
