package dev.a3stest.benchmarks.comparison;

/** A testing tool with its browser, used as its own documentation recommends. */
interface Tool extends AutoCloseable {
    /** A tab that shares no cookies or storage with any other. */
    Tab open();

    @Override
    void close();

    /** The steps of the scenarios. Each throws if it does not succeed. */
    interface Tab extends AutoCloseable {
        void navigate(String url);

        void fillByLabel(String label, String value);

        void clickButton(String name);

        void expectStatus(String text);

        @Override
        void close();
    }

    /** The tab of a tool that knows the roles and names of elements. */
    interface SemanticTab extends Tab {
        void fillTextbox(String name, String value);

        /** What the tool gives an agent to read. */
        String describe();
    }
}
