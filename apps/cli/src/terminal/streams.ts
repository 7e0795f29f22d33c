import { styled } from "@downlink/views/lines";
import { Output } from "./output.ts";

export const stdout = new Output(process.stdout);
export const stderr = new Output(process.stderr);

export function warn(text: string): void {
  stderr.print([styled("yellow", "warning: "), text]);
}
