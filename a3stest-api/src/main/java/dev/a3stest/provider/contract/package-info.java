/** What proposes the elements of a Surface Contract. Start from {@link dev.a3stest.provider.contract.ContractProvider}. */
@NullMarked
package dev.a3stest.provider.contract;

import org.jspecify.annotations.NullMarked;
