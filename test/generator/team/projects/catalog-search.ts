import type { Project } from "../story.ts";

export const catalogSearch: Project = {
  name: "catalog-search",
  callers: ["src/main.rs", "src/api/routes.rs", "benches/pipeline.rs"],
  testCommand: "cargo test",
  passed: (test, count) => `test ${test} ... ok\n\ntest result: ok. ${count} passed; 0 failed`,
  failed: (test, failure, count) =>
    `test ${test} ... FAILED\n\n${failure}\n\ntest result: FAILED. ${count - 1} passed; 1 failed`,
  stories: [
    {
      issue: "FIND-71",
      pullRequest: 23,
      branch: "fix/snippet-boundary",
      title: "Searching for crème brûlée returns a 500",
      query: "UTF-8 boundary",
      report:
        "Some searches in the French and Japanese shops fail with a 500. Try crème brûlée or 抹茶ラテ. English is fine.",
      file: "src/snippet.rs",
      symbol: "truncate_description",
      source: "pub fn truncate_description(text: &str, limit: usize) -> &str {\n    &text[..limit.min(text.len())]\n}",
      before: "limit.min(text.len())",
      after: "text.floor_char_boundary(limit)",
      test: "snippet::cuts_accented_text",
      failure:
        "thread 'snippet::cuts_accented_text' panicked at src/snippet.rs:2:10:\nbyte index 160 is not a char boundary; it is inside 'è' (bytes 159..161)",
      hunch: "Only languages with multi-byte characters fail, and only for some products. Something counts bytes.",
      cause:
        "Descriptions are cut at byte 160, which is not always a UTF-8 boundary. Slicing inside a character panics and takes the whole results page with it.",
      objection: "Should the limit be in graphemes rather than bytes?",
      decision:
        "The limit exists to bound the response size, so bytes are the right unit, and the browser clamps the visible text anyway. We step back to the nearest character.",
      risk: "A cut can still separate an emoji from its skin tone modifier. Ugly, but it cannot panic.",
    },
    {
      issue: "FIND-88",
      pullRequest: 29,
      branch: "fix/reindex-memory",
      title: "The nightly reindex runs out of memory",
      query: "backpressure",
      report:
        "The reindex pod was OOMKilled three nights in a row, ever since the marketplace import doubled the catalog.",
      file: "src/reindex.rs",
      symbol: "spawn_pipeline",
      source:
        "pub fn spawn_pipeline(feed: Feed, writer: IndexWriter) {\n    let (sender, receiver) = crossbeam_channel::unbounded();\n    thread::spawn(move || feed.read_into(sender));\n    thread::spawn(move || writer.drain(receiver));\n}",
      before: "unbounded()",
      after: "bounded(2_000)",
      test: "reindex::memory_stays_flat",
      failure:
        "thread 'reindex::memory_stays_flat' panicked at tests/reindex.rs:33:5:\npeak resident size was 3.8 GiB, limit 512 MiB",
      hunch:
        "Memory climbs in a straight line and falls only at the end. That looks like a queue filling up, not a leak.",
      cause:
        "The reader is nine times faster than the index writer and there is no backpressure between them, so almost the whole catalog waits in the channel.",
      objection: "Can't we give the pod 16 GB and move on?",
      decision:
        "That would last until the next import. A channel of 2,000 products holds the peak at 310 MiB, and the run is no slower because the writer was always the bottleneck.",
      risk: "The reader now keeps its database snapshot open for the whole run, which delays vacuum.",
    },
    {
      issue: "FIND-94",
      pullRequest: 34,
      branch: "fix/stable-paging",
      title: "Products repeat on the second page of results",
      query: "pagination tie",
      report: "When you sort by price and scroll, some products appear twice and others never show up at all.",
      file: "src/paging.rs",
      symbol: "sort_hits",
      source: "pub fn sort_hits(hits: &mut [Hit]) {\n    hits.sort_unstable_by_key(|hit| hit.price_cents);\n}",
      before: "hit.price_cents",
      after: "(hit.price_cents, hit.product_id)",
      test: "paging::visits_each_product_once",
      failure: "assertion `left == right` failed: distinct products\n  left: 187\n right: 200",
      hunch: "Hundreds of products cost exactly 9.99. What decides their order?",
      cause:
        "Nothing breaks a tie on price, and shards answer in a different order each time, so pagination cuts a differently shuffled list for every page.",
      objection: "Is this the moment to switch from offsets to cursors?",
      decision:
        "Cursors need a total order too, so this comes first either way. We add the product id to the sort and keep offsets, because released mobile apps still send page numbers.",
      risk: "A price change between two requests can still move one product across a page edge.",
    },
  ],
};
