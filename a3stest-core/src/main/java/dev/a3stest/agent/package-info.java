/**
 * Sessions that an agent explores turn by turn, with a log on disk. Start from {@link dev.a3stest.agent.Workspace}.
 *
 * <p>A {@link dev.a3stest.agent.Grounder} asks a model where something is in such a session, and an
 * {@link dev.a3stest.agent.Auditor} what it thinks of the design. Advice sends no input, and passes or fails nothing.
 */
@NullMarked
package dev.a3stest.agent;

import org.jspecify.annotations.NullMarked;
