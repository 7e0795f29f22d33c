// Comlink ships this module's types under another name.
declare module "comlink/dist/esm/node-adapter.mjs" {
  export { default } from "comlink/dist/esm/node-adapter";
}

declare module "fs-native-extensions" {
  export function tryLock(descriptor: number): boolean;
}
