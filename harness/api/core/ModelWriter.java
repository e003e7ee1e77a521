package misjudge;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.StringJoiner;
import java.util.function.Function;
import java.util.stream.Collectors;
import misjudge.Selection.Offer;

/** Writes the JSON that {@code docs/libraries.md} describes, one function a line. */
final class ModelWriter {
    private static final int FORMAT_VERSION = 1;

    private final Selection selection;
    private final Map<String, Integer> keysBySpelling = new HashMap<>();

    private ModelWriter(Selection selection) {
        this.selection = selection;
    }

    static void write(Library library, Path file) throws IOException {
        Files.writeString(file, new ModelWriter(new Selection(library)).model() + "\n");
    }

    private String model() {
        return new Fields()
                .put("version", FORMAT_VERSION)
                .put("classes", list(List.copyOf(selection.classes), name -> "\n" + classModel(name)))
                .put("functions", list(selection.functions, offer -> "\n" + function(offer, List.of())))
                .toString();
    }

    private String classModel(String name) {
        ClassModel model = selection.library.find(name);
        List<Offer> methods = selection.methods(name);
        Fields fields = new Fields()
                .put("name", quote(name))
                .put("kind", variant(model.kind))
                .putList("type_params", model.typeParams, this::typeParam)
                .putList("supertypes", selection.vocabulary.supertypes(model), this::type)
                .putFlag("given", model.given);
        methods.stream()
                .filter(Offer::isFunctional)
                .forEach(offer -> fields.put("functional", quote(offer.member().spelling)));
        return fields.putList("methods", methods, offer -> "\n" + function(offer, model.typeParams)).toString();
    }

    private String function(Offer offer, List<TypeParam> scope) {
        Member member = renameApart(offer.member(), scope);
        String spelling = member.form == Member.Form.CONSTRUCTOR
                ? offer.host().substring(offer.host().lastIndexOf('.') + 1)
                : member.spelling;
        String key = offer.isFunctional() ? spelling : spelling + "#" + keysBySpelling.merge(spelling, 1, Integer::sum);
        List<String> params = new ArrayList<>();
        member.allParams().forEach(param -> params.add(param(param, params.size())));
        Fields fields = new Fields()
                .put("name", quote(key))
                .put("spelling", quote(spelling))
                .put("origin", quote(member.origin))
                .putList("type_params", member.typeParams, this::typeParam)
                .putList("params", params, Function.identity())
                .put("result", type(member.result));
        if (member.form == Member.Form.EXTENSION || member.form == Member.Form.CONSTRUCTOR) {
            fields.put("modifiers", quote(member.form.name()));
        }
        if (member.form != Member.Form.METHOD) {
            fields.put("host", quote(offer.host()));
        }
        if (offer.standing().leastArguments() > 0) {
            fields.put("least_args", offer.standing().leastArguments());
        }
        return fields.putFlag("parenless", member.parenless)
                .putFlag("is_variadic", member.isVariadic)
                .putFlag("is_sole", offer.standing().isSole())
                .putFlag("top_level", member.form == Member.Form.TOP_LEVEL)
                .toString();
    }

    private static Member renameApart(Member member, List<TypeParam> scope) {
        Set<String> taken = scope.stream().map(TypeParam::name).collect(Collectors.toCollection(HashSet::new));
        return member.renameTypeParams(index -> {
            String plain = TypeParam.plain(member.typeParams.get(index).name());
            String name = plain;
            for (int suffix = 1; !taken.add(name); suffix++) {
                name = plain + suffix;
            }
            return name;
        });
    }

    private String param(Param param, int index) {
        Fields fields = new Fields().put("name", quote("a" + index)).put("ty", type(param.type()));
        if (param.passing() != Param.Passing.PLAIN) {
            fields.put("passing", variant(param.passing()));
        }
        return fields.putFlag("starts_list", param.startsList()).toString();
    }

    private String typeParam(TypeParam param) {
        Fields fields = new Fields()
                .put("name", quote(param.name()))
                .put("variance", variant(param.variance()))
                .put("bound", type(param.bound()));
        return (param.lower() == null ? fields : fields.put("lower", type(param.lower()))).toString();
    }

    private String type(Type type) {
        return switch (type.kind()) {
            case TOP, UNIT -> variant(type.kind());
            case VAR -> tagged("Var", quote(type.name()));
            case CLASS -> {
                String name = selection.library.builtIns.getOrDefault(type.name(), type.name());
                yield tagged("Class", "[" + quote(name) + "," + list(type.args(), this::type) + "]");
            }
            case NULLABLE -> tagged("Nullable", type(type.inner()));
            case PRIMITIVE -> tagged("Primitive", type(type.inner()));
            case OUT, IN -> tagged("Wildcard", "[" + variant(type.kind()) + "," + type(type.inner()) + "]");
            case INTERSECTION -> tagged("Intersection", list(type.args(), this::type));
            case OPAQUE -> throw new IllegalStateException(type + " was selected");
        };
    }

    private static String tagged(String tag, String value) {
        return new Fields().put(tag, value).toString();
    }

    /** {@code BY_NAME} is {@code "ByName"}. */
    private static String variant(Enum<?> constant) {
        StringBuilder name = new StringBuilder();
        for (String word : constant.name().split("_")) {
            name.append(word.charAt(0)).append(word.substring(1).toLowerCase(Locale.ROOT));
        }
        return quote(name.toString());
    }

    private static String quote(String text) {
        return '"' + text.replace("\\", "\\\\").replace("\"", "\\\"") + '"';
    }

    private static <T> String list(List<T> items, Function<T, String> write) {
        return items.stream().map(write).collect(Collectors.joining(",", "[", "]"));
    }

    /** A JSON object, without the fields that have their default. */
    private static final class Fields {
        private final StringJoiner text = new StringJoiner(",", "{", "}");

        Fields put(String name, Object json) {
            text.add('"' + name + "\":" + json);
            return this;
        }

        Fields putFlag(String name, boolean isSet) {
            return isSet ? put(name, true) : this;
        }

        <T> Fields putList(String name, List<T> items, Function<T, String> write) {
            return items.isEmpty() ? this : put(name, list(items, write));
        }

        @Override
        public String toString() {
            return text.toString();
        }
    }
}
