package dev.a3stest.internal.contract.model;

/**
 * The words of a source that ask for an element.
 *
 * @param provenance the source's id
 * @param start the offset of the quote's first byte
 * @param end the offset after its last byte
 */
public record Citation(String id, String provenance, String quote, int start, int end) {}
