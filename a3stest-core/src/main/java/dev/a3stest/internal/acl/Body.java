package dev.a3stest.internal.acl;

import java.util.List;

/** A whole document, or what a block holds. Both lists are in source order, and no attribute name repeats. */
public record Body(List<Attribute> attributes, List<Block> blocks) {
    public Body {
        attributes = List.copyOf(attributes);
        blocks = List.copyOf(blocks);
    }

    /** A document of one block. */
    public static Body of(Block block) {
        return new Body(List.of(), List.of(block));
    }
}
