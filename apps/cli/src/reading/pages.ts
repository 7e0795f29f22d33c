/** Follows the pages of a reply, and puts together what they split. */
import type { Message, MessagesReply, OverviewReply, ThreadReply } from "@downlink/protocol";
import { MAX_REPLY_CHARS } from "@downlink/protocol/limits";
import type { ApiClient, Query } from "../api/client.ts";

export async function* pagesOf<Page extends ThreadReply>(
  client: ApiClient,
  path: string,
  query: Query,
  cursorName = "cursor",
): AsyncGenerator<Page> {
  for (let next: Query | undefined = query; next; ) {
    const page: Page = await client.get(path, { ...next, max_chars: MAX_REPLY_CHARS });
    yield page;
    next = page.next ? { ...query, [cursorName]: page.next } : undefined;
  }
}

/** The same pages, with each message whole on one of them. */
export async function* withWholeMessages<Page extends MessagesReply>(pages: AsyncIterable<Page>): AsyncGenerator<Page> {
  let held: Message | undefined;
  for await (const page of pages) {
    const [first] = page.messages;
    if (held && first?.continued && first.focus === held.focus)
      page.messages[0] = { ...held, text: held.text + first.text };
    else if (held) page.messages.unshift(held);
    held = page.next ? page.messages.pop() : undefined;
    if (page.messages.length > 0 || !page.next) yield page;
  }
}

/** The last page, with the lists of them all. */
export async function joinPages<Page extends MessagesReply | OverviewReply>(pages: AsyncIterable<Page>): Promise<Page> {
  const joined: Record<string, unknown> = {};
  for await (const page of pages) {
    for (const [name, value] of Object.entries(page)) {
      const earlier = joined[name];
      joined[name] = Array.isArray(earlier) ? earlier.concat(value) : value;
    }
  }
  return joined as Page;
}
