/**
 * The findings that a person sent from a page, and what is asked of them. Start from {@code AgentSession.repairs()},
 * which gives each as a {@link dev.a3stest.repair.Repair}.
 */
@NullMarked
package dev.a3stest.repair;

import org.jspecify.annotations.NullMarked;
