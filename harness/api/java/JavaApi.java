package misjudge;

/** Writes the model for javac and ecj. */
final class JavaApi {
    private JavaApi() {}

    public static void main(String[] args) {
        Request.serve(args, request -> new JavaClasses(Library.Language.JAVA, request).library);
    }
}
