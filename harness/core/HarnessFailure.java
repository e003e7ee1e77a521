package misjudge;

/** A failure of ours, which must not be blamed on the compiler. */
final class HarnessFailure extends RuntimeException {
    private static final long serialVersionUID = 1;

    HarnessFailure(String message) {
        super(message);
    }

    HarnessFailure(String message, Throwable cause) {
        super(message + ": " + cause, cause);
    }
}
