package dev.a3stest.contract;

/** What to do about a file that is in the way. A source, a draft under review and its review are never replaced. */
public enum IfExists {
    REFUSE,
    REPLACE
}
