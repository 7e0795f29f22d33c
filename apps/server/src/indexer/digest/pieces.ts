import { characterStart } from "../../runtime/text.ts";
import { MAX_TEXT_LENGTH as MAX_PIECE } from "../../text-index/tokens.ts";

/** Cuts text, at a line end where it can, else between words. Joined, the pieces are the text again. */
export function pieces(text: string): string[] {
  if (text.length <= MAX_PIECE) return [text];
  const cut: string[] = [];
  let start = 0;
  while (text.length - start > MAX_PIECE) {
    const window = text.slice(start + MAX_PIECE / 2, start + MAX_PIECE);
    const gap = window.lastIndexOf("\n") + 1 || window.lastIndexOf(" ") + 1 || lastPunctuation(window);
    const end = gap > 0 ? start + MAX_PIECE / 2 + gap : characterStart(text, start + MAX_PIECE);
    cut.push(text.slice(start, end));
    start = end;
  }
  return [...cut, text.slice(start)];
}

function lastPunctuation(text: string): number {
  return Math.max(...[...',;"/\t。'].map((mark) => text.lastIndexOf(mark))) + 1;
}
