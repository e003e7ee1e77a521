package misjudge;

import static org.objectweb.asm.Opcodes.*;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;

/**
 * Probes a method's entry, each case and handler, both outcomes of each branch, and whether it
 * returns true, false, null or an object. No probe jumps, so the stack map frames stay valid.
 */
final class PredicatePlacer {
    private static final int PROBE_STACK = 3;
    /** The probes of a larger method could exceed the JVM's limit, so it gets one at its entry. */
    private static final int MOST_INSTRUCTIONS = 9000;
    /** In kotlinc's own code, lines past this one stand for inlined code from elsewhere. */
    private static final Pattern LAST_OWN_LINE = Pattern.compile("\\*L\n1#1,(\\d+):1\n");

    /** A call to {@code Spectrum}, after instructions that copy its operands. */
    private record Probe(String recorder, String descriptor, int outcomes, int... copying) {
        static final Probe REACHED = new Probe("hit", "(I)V", 1);
        static final Probe CAUGHT = new Probe("caught", "(Ljava/lang/Throwable;I)V", 1, DUP);
        static final Probe ZERO = ofInts("equal", DUP, ICONST_0);
        static final Probe NEGATIVE = ofInts("less", DUP, ICONST_0);
        static final Probe POSITIVE = ofInts("greater", DUP, ICONST_0);
        static final Probe EQUAL = ofInts("equal", DUP2);
        static final Probe LESS = ofInts("less", DUP2);
        static final Probe GREATER = ofInts("greater", DUP2);
        static final Probe NULL = ofObjects(DUP, ACONST_NULL);
        static final Probe SAME = ofObjects(DUP2);

        static Probe ofInts(String recorder, int... copying) {
            return new Probe(recorder, "(III)V", 2, copying);
        }

        static Probe ofObjects(int... copying) {
            return new Probe("same", "(Ljava/lang/Object;Ljava/lang/Object;I)V", 2, copying);
        }
    }

    private final MethodNode method;
    private final List<Integer> lines = new ArrayList<>();
    /** Each holds a probe's number within the method, until the method has its first probe. */
    private final List<LdcInsnNode> numbers = new ArrayList<>();

    private PredicatePlacer(MethodNode method) {
        this.method = method;
    }

    static void place(ClassNode owner, MethodNode method) {
        if (method.instructions.size() == 0 || (method.access & ACC_BRIDGE) != 0 || method.name.startsWith("access$")) {
            return;
        }
        PredicatePlacer placer = new PredicatePlacer(method);
        placer.placeAll(lastOwnLine(owner));
        int[] lines = placer.lines.stream().mapToInt(Integer::intValue).toArray();
        int first = Spectrum.register(owner.name, method.name, Objects.requireNonNullElse(owner.sourceFile, ""), lines);
        placer.numbers.forEach(number -> number.cst = first + (Integer) number.cst);
        method.maxStack += PROBE_STACK;
    }

    private static int lastOwnLine(ClassNode owner) {
        Matcher mapping = owner.sourceDebug == null ? null : LAST_OWN_LINE.matcher(owner.sourceDebug);
        return mapping != null && mapping.find() ? Integer.parseInt(mapping.group(1)) : Integer.MAX_VALUE;
    }

    private void placeAll(int lastOwnLine) {
        AbstractInsnNode[] instructions = method.instructions.toArray();
        Map<LabelNode, Probe> targets = casesAndHandlers(instructions);
        int line = firstLine(instructions, lastOwnLine);
        method.instructions.insert(code(Probe.REACHED, line));
        if (instructions.length > MOST_INSTRUCTIONS) {
            return;
        }
        Probe atTarget = null;
        for (AbstractInsnNode instruction : instructions) {
            if (instruction instanceof LineNumberNode number && number.line <= lastOwnLine) {
                line = number.line;
            } else if (instruction instanceof LabelNode label) {
                atTarget = targets.getOrDefault(label, atTarget);
            } else if (instruction.getOpcode() >= 0) {
                if (atTarget != null && instruction.getOpcode() == NEW) {
                    // Stack map frames name an uninitialised object by the label just before its NEW.
                    method.instructions.insert(instruction, code(Probe.REACHED, line));
                } else if (atTarget != null) {
                    method.instructions.insertBefore(instruction, code(atTarget, line));
                }
                atTarget = null;
                Probe probe = probeBefore(instruction.getOpcode());
                if (probe != null) {
                    method.instructions.insertBefore(instruction, code(probe, line));
                }
            }
        }
    }

    private Probe probeBefore(int opcode) {
        return switch (opcode) {
            case IFEQ, IFNE -> Probe.ZERO;
            case IFLT, IFGE -> Probe.NEGATIVE;
            case IFGT, IFLE -> Probe.POSITIVE;
            case IF_ICMPEQ, IF_ICMPNE -> Probe.EQUAL;
            case IF_ICMPLT, IF_ICMPGE -> Probe.LESS;
            case IF_ICMPGT, IF_ICMPLE -> Probe.GREATER;
            case IF_ACMPEQ, IF_ACMPNE -> Probe.SAME;
            case IFNULL, IFNONNULL, ARETURN -> Probe.NULL;
            case IRETURN -> method.desc.endsWith(")Z") ? Probe.ZERO : null;
            default -> null;
        };
    }

    private Map<LabelNode, Probe> casesAndHandlers(AbstractInsnNode[] instructions) {
        List<LabelNode> cases = new ArrayList<>();
        for (AbstractInsnNode instruction : instructions) {
            if (instruction instanceof TableSwitchInsnNode table) {
                cases.addAll(table.labels);
                cases.add(table.dflt);
            } else if (instruction instanceof LookupSwitchInsnNode lookup) {
                cases.addAll(lookup.labels);
                cases.add(lookup.dflt);
            }
        }
        Map<LabelNode, Probe> targets = new HashMap<>();
        cases.forEach(label -> targets.put(label, Probe.REACHED));
        method.tryCatchBlocks.forEach(block -> targets.put(block.handler, Probe.CAUGHT));
        return targets;
    }

    /** Zero if the method has no line numbers. */
    private static int firstLine(AbstractInsnNode[] instructions, int lastOwnLine) {
        for (AbstractInsnNode instruction : instructions) {
            if (instruction instanceof LineNumberNode number && number.line <= lastOwnLine) {
                return number.line;
            }
        }
        return 0;
    }

    private InsnList code(Probe probe, int line) {
        InsnList code = new InsnList();
        for (int opcode : probe.copying) {
            code.add(new InsnNode(opcode));
        }
        LdcInsnNode number = new LdcInsnNode(lines.size());
        numbers.add(number);
        code.add(number);
        code.add(new MethodInsnNode(INVOKESTATIC, "misjudge/Spectrum", probe.recorder, probe.descriptor));
        for (int outcome = 0; outcome < probe.outcomes; outcome++) {
            lines.add(line);
        }
        return code;
    }
}
