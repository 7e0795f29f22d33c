import type { Progress } from "@downlink/satellite";
import { formatBytes, formatSeconds } from "@downlink/views/format";

export function progressLine({ sentBytes, totalBytes }: Progress, seconds: number): string {
  if (sentBytes === 0) return "Comparing with the archive";
  const rate = sentBytes / seconds;
  const share = `${Math.floor((100 * sentBytes) / totalBytes)}%`;
  const left = formatSeconds((totalBytes - sentBytes) / rate);
  return `${share}  ${formatBytes(sentBytes)} of ${formatBytes(totalBytes)}  ${formatBytes(rate)}/s  ${left} left`;
}
