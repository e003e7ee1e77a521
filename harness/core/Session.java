package misjudge;

import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.lang.reflect.InvocationTargetException;
import java.util.List;
import java.util.stream.Stream;

/** Picks the driver for each compile, and renews reused state. Used by one thread at a time. */
final class Session {
    enum Entry { FAST, STOCK, STOCK_FRONT_END }

    /** Bounds whatever the reused state accumulates. */
    private static final int PROGRAMS_PER_DRIVER = 2000;
    private static final int PROGRAMS_PER_COLLECTION = 500;

    private final ThreadMXBean threads = ManagementFactory.getThreadMXBean();
    private final String compiler;
    private final List<String> options;
    private final boolean makesClasses;
    private final Stages stages;
    private List<String> switches = List.of();
    private Driver.Stock stock;
    private Driver.Reusing fast;
    private boolean fastFits = true;
    private int programsLeft;
    /** Since the last collection. */
    private int programsTaken;

    /** {@code compiler} is the start of the drivers' class names, such as {@code Kotlin}. */
    Session(String compiler, List<String> options, boolean makesClasses) {
        this.makesClasses = makesClasses;
        this.compiler = compiler;
        this.options = options;
        stages = new Stages(this::newStock, compiler.equals("Kotlin") || compiler.startsWith("Scala"));
    }

    /** Further options for the compiles that follow, which the reused state does not depend on. */
    void switchOn(List<String> wanted) {
        if (!wanted.equals(switches)) {
            switches = wanted;
            stock = null;
        }
    }

    Report compile(List<Source> sources, Entry entry) {
        Report report = new Report();
        if (makesClasses) {
            report.collectClasses();
        }
        long started = threads.getCurrentThreadCpuTime();
        try {
            if (stages.areNeeded(sources, makesClasses && entry == Entry.STOCK)) {
                stages.compile(sources, allOptions(), report);
            } else if (entry == Entry.FAST && hasFastEntry() && fast.suits(sources)) {
                programsLeft--;
                programsTaken++;
                fast.switchOn(switches);
                fast.compile(sources, report);
            } else if (entry == Entry.STOCK || makesClasses) {
                stock().compile(sources, report);
            } else {
                stock().compileFrontEnd(sources, report);
            }
        } catch (HarnessFailure failure) {
            throw failure;
        } catch (Throwable thrown) {
            if (entry == Entry.FAST && fast != null && fast.blamesState(thrown)) {
                programsLeft = 0;
                return compile(sources, makesClasses ? Entry.STOCK : Entry.STOCK_FRONT_END);
            }
            report.crash(Trace.of(thrown));
        }
        report.took(threads.getCurrentThreadCpuTime() - started);
        if (entry == Entry.FAST && report.trace() != null && !Boolean.getBoolean("misjudge.keepsState")) {
            // A crash can leave a library symbol half loaded.
            programsLeft = 0;
        }
        return report;
    }

    /** Verifies the classes, and runs the main one if asked to. Returns what ended that, or null. */
    Trace load(Report compiled, boolean callsMain) {
        Probes.beforeRun.accept(compiled.classes());
        Probes.suspend();
        CodeGuard.setLifted(callsMain);
        try {
            return Runner.run(compiled.classes(), callsMain, stock()::forget, compiled);
        } finally {
            CodeGuard.setLifted(false);
            Probes.resume();
        }
    }

    void close() {
        if (fast != null) {
            fast.close();
        }
    }

    /** False when this release's internals are not the ones that the reusing driver needs. */
    boolean hasFastEntry() {
        if (fastFits && programsLeft == 0) {
            Probes.suspend();
            try {
                if (fast != null) {
                    fast.close();
                    fast = null;
                    // Dead state would otherwise fill the old generation, and grow the process.
                    // While a crash is reduced, each state is young and a collection would take most of the time.
                    if (programsTaken >= PROGRAMS_PER_COLLECTION) {
                        programsTaken = 0;
                        System.gc();
                    }
                }
                fast = (Driver.Reusing) newDriver("Fast", options);
                if (makesClasses) {
                    fast = fast.withBackEnd();
                    fastFits = fast != null;
                }
                programsLeft = PROGRAMS_PER_DRIVER;
            } catch (ReflectiveOperationException | LinkageError unfit) {
                if (unfit.getCause() instanceof VirtualMachineError exhausted) {
                    throw exhausted;
                }
                fastFits = false;
            } finally {
                Probes.resume();
            }
        }
        return fastFits;
    }

    private List<String> allOptions() {
        return Stream.concat(options.stream(), switches.stream()).toList();
    }

    private Driver.Stock stock() {
        if (stock == null) {
            stock = newStock(allOptions());
        }
        return stock;
    }

    private Driver.Stock newStock(List<String> given) {
        try {
            return (Driver.Stock) newDriver("Stock", given);
        } catch (InvocationTargetException e) {
            throw new HarnessFailure("cannot load the compiler", e.getCause());
        } catch (ReflectiveOperationException | LinkageError e) {
            throw new HarnessFailure("cannot load the compiler", e);
        }
    }

    private Object newDriver(String kind, List<String> given) throws ReflectiveOperationException {
        return Class.forName("misjudge." + compiler + kind)
                .getDeclaredConstructor(List.class)
                .newInstance(given);
    }
}
