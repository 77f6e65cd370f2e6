package dev.a3stest.internal.acl;

/** One reason why a text is no ACL document. Its code is {@code acl.parse.*} or {@code acl.limit.*}. */
public record SyntaxError(String code, String message, Position position) {
    @Override
    public String toString() {
        return position + ": [" + code + "] " + message;
    }
}
