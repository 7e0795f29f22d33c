/** The two kinds of secret. Their prefixes let a scanner, ours included, recognise one that has leaked. */
import { randomBytes } from "node:crypto";

export const TOKEN_SHAPE = /^dlk_[\w-]{43}$/;
export const INVITATION_SHAPE = /^dli_[\w-]{43}$/;

export const newToken = () => `dlk_${randomBytes(32).toString("base64url")}`;
export const newInvitation = () => `dli_${randomBytes(32).toString("base64url")}`;
