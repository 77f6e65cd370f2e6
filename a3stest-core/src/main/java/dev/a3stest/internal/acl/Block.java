package dev.a3stest.internal.acl;

import java.util.List;

/** <code>type "label" { body }</code>, positioned at its type. */
public record Block(String type, List<String> labels, Body body, Position position) {
    public Block {
        labels = List.copyOf(labels);
    }

    public Block(String type, String label, Body body) {
        this(type, List.of(label), body, Position.NONE);
    }
}
