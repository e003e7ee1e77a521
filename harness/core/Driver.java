package misjudge;

import java.util.List;

/**
 * One way into one compiler. An implementation has a constructor that takes the compiler's
 * command-line options as a {@code List<String>}.
 */
interface Driver {
    /** Whatever this throws is the compiler's crash, except for a {@link HarnessFailure}. */
    void compile(List<Source> sources, Report report) throws Exception;

    /** A driver that keeps library state from one program to the next. */
    interface Reusing extends Driver, AutoCloseable {
        /** Whether this driver can take the program and be left as it was. */
        boolean suits(List<Source> sources);

        /** Turns on language features for the compiles that follow, in place of any earlier ones. */
        default void switchOn(List<String> switches) throws Exception {}

        /** Whether this comes from the reused state, and not from the program. */
        default boolean blamesState(Throwable thrown) {
            return false;
        }

        /** A driver to use in this one's place, which gives the report classes. Null if there is none. */
        default Reusing withBackEnd() {
            return this;
        }

        @Override
        default void close() {}
    }

    /** A driver that goes through the compiler's public entry point. */
    interface Stock extends Driver {
        /** Stops where the reusing driver of the same compiler stops. */
        void compileFrontEnd(List<Source> sources, Report report) throws Exception;

        /** Takes a program's class out of the tables of the language's run time, so that it can be unloaded. */
        default void forget(Class<?> type) {}
    }
}
