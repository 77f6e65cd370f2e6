/**
 * Drafts a surface contract from requirements and designs, and publishes what a reviewer approves of it. Start from
 * {@link dev.a3stest.contract.ContractGenerator}. To hold a page to a contract, call {@link
 * dev.a3stest.Session#verifyContract}.
 */
@NullMarked
package dev.a3stest.contract;

import org.jspecify.annotations.NullMarked;
