package dev.a3stest.internal.review;

import dev.a3stest.json.Json;
import java.util.List;

/** All that an overlay lists. */
public record OverlayState(
        String session,
        boolean trustsPage,
        List<Json.Obj> findings,
        List<Json.Obj> batches,
        List<Json> offered,
        List<Json.Obj> suggestions,
        List<Json> refusals)
        implements Json.Convertible {
    /** Before there is any review. */
    public static OverlayState empty(String session, boolean trustsPage) {
        return new OverlayState(session, trustsPage, List.of(), List.of(), List.of(), List.of(), List.of());
    }

    @Override
    public Json.Obj toJson() {
        return Json.object()
                .with("session", session)
                .with("allowPageRepairs", trustsPage)
                .with("findings", findings)
                .with("batches", batches)
                .with("offered", offered)
                .with("suggestions", suggestions)
                .with("refusals", refusals);
    }
}
