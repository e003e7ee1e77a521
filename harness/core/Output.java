package misjudge;

import java.io.ByteArrayOutputStream;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;

/** Stands behind {@code System.out}. It keeps what a program prints, and nothing of a compiler's. */
final class Output extends OutputStream {
    /** An error, so that no handler of the program's takes it. */
    static final class EndlessOutput extends Error {
        private static final long serialVersionUID = 1;
    }

    private static final int MOST_BYTES = 1 << 16;

    private volatile ByteArrayOutputStream kept;

    void startKeeping() {
        kept = new ByteArrayOutputStream();
    }

    String stopKeeping() {
        String text = kept.toString(StandardCharsets.UTF_8);
        kept = null;
        return text.replace(System.lineSeparator(), "\n");
    }

    @Override
    public void write(int oneByte) {
        write(new byte[] {(byte) oneByte}, 0, 1);
    }

    @Override
    public void write(byte[] bytes, int start, int length) {
        ByteArrayOutputStream current = kept;
        if (current == null) {
            return;
        }
        if (current.size() > MOST_BYTES) {
            throw new EndlessOutput();
        }
        current.write(bytes, start, length);
    }
}
