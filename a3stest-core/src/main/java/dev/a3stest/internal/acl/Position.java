package dev.a3stest.internal.acl;

/** A place in a document. Lines and columns count from 1, and a column is one code point wide. */
public record Position(int line, int column) {
    /** Where a document begins. */
    public static final Position START = new Position(1, 1);

    /** The position of what was built in code and not read from text. */
    public static final Position NONE = new Position(0, 0);

    @Override
    public String toString() {
        return line + ":" + column;
    }
}
