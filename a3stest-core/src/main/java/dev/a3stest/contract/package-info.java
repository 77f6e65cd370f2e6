/** Drafts a Surface Contract from requirements and designs, and publishes what a reviewer approves of it. */
@NullMarked
package dev.a3stest.contract;

import org.jspecify.annotations.NullMarked;
