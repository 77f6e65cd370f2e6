/**
 * What proposes the elements of a surface contract. Implement {@link dev.a3stest.provider.contract.ContractProvider} to
 * bring your own.
 */
@NullMarked
package dev.a3stest.provider.contract;

import org.jspecify.annotations.NullMarked;
