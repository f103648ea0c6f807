import { useRedraw, useWindowEvent } from "./hooks.ts";

/** Routes live in the hash, so that the app works under any path of any static host. Parts need no escaping. */
export function linkTo(...parts: readonly string[]): string {
  return `#/${parts.join("/")}`;
}

/** The parts of the present route: none for the home page. */
export function useRoute(): string[] {
  useWindowEvent("hashchange", useRedraw());
  return location.hash.split("/").slice(1).filter(Boolean);
}
