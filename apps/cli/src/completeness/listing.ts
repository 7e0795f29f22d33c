import { formatNumber } from "@downlink/views/format";
import { type Line, styled } from "@downlink/views/lines";

/** Nothing where there are no items. */
export function listing(heading: string, items: string[], limit = items.length): Line[] {
  if (items.length === 0) return [];
  const more = items.length > limit ? [`and ${formatNumber(items.length - limit)} more, which --json lists`] : [];
  return ["", styled("bold", `${heading}:`), ...[...items.slice(0, limit), ...more].map((item) => `  ${item}`)];
}
