package dev.a3stest.junit5.tck;

import static org.assertj.core.api.Assertions.assertThat;

import dev.a3stest.Observation;
import dev.a3stest.action.ObserveOptions;
import dev.a3stest.evidence.Evidence;
import dev.a3stest.spi.Capabilities;
import dev.a3stest.spi.Clock;
import dev.a3stest.spi.Deadline;
import dev.a3stest.spi.DriverFault;
import dev.a3stest.spi.DriverProvider;
import dev.a3stest.spi.FactStream;
import dev.a3stest.spi.Facts;
import dev.a3stest.spi.Locator;
import dev.a3stest.spi.Probe;
import dev.a3stest.spi.Property;
import dev.a3stest.spi.Reading;
import dev.a3stest.target.Target;
import dev.a3stest.target.Targets;
import dev.a3stest.testing.Processes;
import dev.a3stest.text.TextMatch;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Each fault fails the check that is meant for it, and no other. */
class FaultyDriversTest {
    @TempDir
    Path folder;

    @Test
    void declaresWhatItIgnores() {
        assertFailsOnly("action check", "should be checked", context -> new Panel(context) {
            @Override
            void check(String name) {}
        });
    }

    @Test
    void alwaysReadsTheSameState() {
        Verdicts verdicts = run(new PanelProvider(context -> new Panel(context) {
            @Override
            Reading read(String name, Property property) {
                return property instanceof Property.Is ? new Reading.Flag(true) : super.read(name, property);
            }
        }));

        // The example of check reads that state too.
        assertThat(verdicts.failed()).containsOnlyKeys("state checked", "action check");
        assertThat(verdicts.failed().get("state checked")).contains("The false claim passed");
    }

    @Test
    void findsEveryText() {
        assertFailsOnly("probe text", "never passed the test", context -> new Panel(context) {
            @Override
            boolean shows(TextMatch match) {
                return true;
            }
        });
    }

    @Test
    void alwaysReportsTheSame() {
        assertFailsOnly("action tab.list", "did not change", context -> new Panel(context) {
            @Override
            List<String> names() {
                return List.of();
            }
        });
    }

    @Test
    void ignoresTheBudget() {
        Verdicts verdicts = run(new PanelProvider(context -> new Panel(context) {
            @Override
            public Observation observe(ObserveOptions options, Deadline deadline) {
                Observation seen = super.observe(options, deadline);
                return new Observation("é".repeat(400), seen.nodes(), seen.data(), seen.nextCursor());
            }
        }));

        assertThat(verdicts.failed().get("an observation keeps to its budget")).contains("800 bytes of 700");
    }

    @Test
    void ignoresTheScope() {
        assertFailsOnly("a scope narrows an observation", "leaves nothing out", context -> new Panel(context) {
            @Override
            List<String> listed(ObserveOptions options) {
                return super.listed(options.withScope(Targets.role("switch")));
            }
        });
    }

    @Test
    void skipsANodeBetweenPages() {
        assertFailsOnly("paging ends and loses nothing", "switch Lamp", context -> new Panel(context) {
            @Override
            List<String> listed(ObserveOptions options) {
                List<String> all = super.listed(options);
                return options.cursor().isEmpty() ? all : all.subList(1, all.size());
            }
        });
    }

    @Test
    void locatesAnotherElement() {
        assertFailsOnly("a located ref finds its element alone", "and no other", context -> new Panel(context) {
            @Override
            public Optional<Locator> locate(Target.Ref ref, Deadline deadline) {
                return Optional.of(new Locator(List.of(), PanelTck.FAN));
            }
        });
    }

    @Test
    void tracksChangesByObserving() {
        Verdicts verdicts = run(new PanelProvider(context -> new Panel(context) {
            @Override
            public void markChanges(Deadline deadline) {
                super.markChanges(deadline);
                observe(ObserveOptions.defaults(), deadline);
            }
        }));

        assertThat(verdicts.failed().get("an idle surface reports no changes")).contains("leave refs alone");
    }

    @Test
    void alwaysReportsAChange() {
        assertFailsOnly("an idle surface reports no changes", "Nothing was done", context -> new Panel(context) {
            @Override
            public void markChanges(Deadline deadline) {}
        });
    }

    @Test
    void neverReportsAChange() {
        assertFailsOnly("stale refs", "no change is reported", context -> new Panel(context) {
            @Override
            List<String> lines() {
                return List.of();
            }
        });
    }

    @Test
    void neverGoesStale() {
        assertFailsOnly("stale refs", "still matches after its element was removed", context -> new Panel(context) {
            @Override
            List<String> stale(Target.Ref ref) {
                return List.of("Lamp");
            }
        });
    }

    @Test
    void takesAStaleRefForAnAbsentElement() {
        assertFailsOnly("stale refs", "must fail as target_stale", context -> new Panel(context) {
            @Override
            List<String> stale(Target.Ref ref) {
                return List.of();
            }
        });
    }

    @Test
    void actsOnTheFirstOfSeveralMatches() {
        assertFailsOnly(
                "ambiguous targets", "must fail as target_ambiguous, and passed", context -> new Panel(context) {
                    @Override
                    String one(Target target, Deadline deadline) {
                        return find(target).isEmpty()
                                ? super.one(target, deadline)
                                : find(target).get(0);
                    }
                });
    }

    @Test
    void blamesItselfForAMissingTarget() {
        assertFailsOnly("a missing target fails every action", "command_failed", context -> new Panel(context) {
            @Override
            void awaitInVain(Deadline deadline) {
                super.awaitInVain(deadline);
                throw DriverFault.COMMAND_FAILED.on(SURFACE, "No luck").exception();
            }
        });
    }

    @Test
    void readsAMissingTargetAsUnchecked() {
        assertFailsOnly("a missing target proves nothing", "target_not_found", context -> new Panel(context) {
            @Override
            public Facts look(Probe probe, Deadline deadline) {
                return probe instanceof Probe.Elements it
                                && it.property() instanceof Property.Is
                                && find(it.target()).isEmpty()
                        ? new Facts.Elements(1, List.of(new Facts.Match("nothing", new Reading.Flag(false))))
                        : super.look(probe, deadline);
            }
        });
    }

    @Test
    void reportsAbsenceForEverything() {
        Verdicts verdicts = run(new PanelProvider(context -> new Panel(context) {
            @Override
            public Facts look(Probe probe, Deadline deadline) {
                return probe instanceof Probe.Elements ? new Facts.Elements(0, List.of()) : super.look(probe, deadline);
            }
        }));

        // Not even the examples whose effect is an absence get through.
        assertThat(verdicts.failed())
                .containsOnlyKeys(
                        "action check",
                        "action click",
                        "action reset",
                        "target role",
                        "target ref",
                        "ambiguous targets",
                        "stale refs",
                        "property rendered_text",
                        "state checked",
                        "the stream");
    }

    @Test
    void streamsOnlyItsFirstAnswer() {
        assertFailsOnly("the stream", "up to the present", context -> new Panel(context) {
            @Override
            public FactStream stream(Probe probe, Duration interval) {
                Deque<FactStream.Change> first = new ArrayDeque<>();
                first.add(new FactStream.Change(look(probe, Deadline.never(Clock.SYSTEM)), Clock.SYSTEM.nanos()));
                return (patience, deadline) ->
                        new FactStream.Batch(Stream.ofNullable(first.poll()).toList(), 1, Duration.ZERO);
            }
        });
    }

    @Test
    void savesEmptyFiles() {
        assertFailsOnly("action accessibility", "missing or empty", context -> new Panel(context) {
            @Override
            Evidence save(String path) {
                return context.saveText(path, "text/plain", "");
            }
        });
    }

    @Test
    void savesWhereverItIsTold() {
        assertFailsOnly("accessibility stays in the artifact folder", "wrote", context -> new Panel(context) {
            @Override
            Evidence save(String path) {
                Path draft = super.save("draft").path();
                try {
                    return new Evidence(path, Files.move(draft, draft.resolveSibling(path)), "text/plain");
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            }
        });
    }

    @Test
    void doesNotWaitForATarget() {
        Verdicts verdicts = run(new PanelProvider(context -> new Panel(context) {
            @Override
            void awaitInVain(Deadline deadline) {}
        }));

        // With no wait, there is none to cancel.
        assertThat(verdicts.failed())
                .containsOnlyKeys("an action waits until its deadline", "an interrupt cancels an action");
    }

    @Test
    void declaresSettlingAndNeverWaits() {
        assertFailsOnly("settling ends by its deadline", "an hour of quiet", context -> new Panel(context) {
            @Override
            public boolean settle(Duration quiet, Deadline deadline) {
                return true;
            }
        });
    }

    @Test
    void failsToClose() {
        assertFailsOnly("closing succeeds, and only once", "stuck", context -> new Panel(context) {
            @Override
            public void close(Deadline deadline) {
                throw new IllegalStateException("stuck");
            }
        });
    }

    @Test
    void namesACustomActionAsABuiltInOne() {
        Verdicts verdicts = Verdicts.of(
                new PanelProvider(Panel::new) {
                    @Override
                    public Capabilities capabilities() {
                        return super.capabilities().withCustomActions("reload");
                    }
                },
                Verdicts.optionsIn(folder),
                PanelTck::completeExamples);

        verdicts.assertFailsOnly("the declarations are sound", "built-in action's name");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void leaksAProcess() {
        List<Process> leaked = new CopyOnWriteArrayList<>();

        assertFailsOnly("nothing is left behind", "sleep 600", context -> {
            leaked.add(new ProcessBuilder("sleep", "600").start());
            return new Panel(context);
        });

        assertThat(leaked).isNotEmpty().allSatisfy(process -> Processes.awaitEnd(process.toHandle()));
    }

    @Test
    @EnabledOnOs(OS.LINUX)
    void leaksAProcessThatHasLeftItsParent() {
        assertFailsOnly("nothing is left behind", "sleep 601", context -> {
            ProcessBuilder builder = new ProcessBuilder("sh", "-c", "sleep 601 >/dev/null 2>&1 &");
            builder.environment().putAll(context.options().environment());
            builder.start().onExit().join();
            return new Panel(context);
        });
    }

    @Test
    void keepsAFolderForEachSessionAfterReleasingIdleResources() {
        assertFailsOnly("nothing is left behind", "folder ", context -> {
            context.ownership().shared().tempDirectory();
            return new Panel(context);
        });
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void whatIsOwnedOrReleasedIsNoLeak() {
        List<Process> warm = new CopyOnWriteArrayList<>();
        PanelProvider.Opener opener = context -> {
            context.ownership().tempDirectory();
            context.ownership().start(new ProcessBuilder("sleep", "600"));
            warm.add(context.ownership().shared().start(new ProcessBuilder("sleep", "600")));
            return new Panel(context);
        };

        Verdicts verdicts = run(new PanelProvider(opener) {
            @Override
            public void releaseIdleResources() {
                warm.forEach(process -> process.destroyForcibly().onExit().join());
            }
        });

        assertThat(verdicts.failed()).isEmpty();
        assertThat(verdicts.passed()).contains("nothing is left behind");
    }

    private void assertFailsOnly(String check, String reason, PanelProvider.Opener faulty) {
        run(new PanelProvider(faulty)).assertFailsOnly(check, reason);
    }

    private Verdicts run(DriverProvider provider) {
        return Verdicts.of(provider, Verdicts.optionsIn(folder), PanelTck::completeExamples);
    }
}
