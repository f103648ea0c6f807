import { Wording } from "../../text/wording.ts";

/** Wording for a page, where a sum must not break across lines. */
export class PageWording extends Wording {
  override money(amount: number): string {
    return super.money(amount).replaceAll(" ", "\u00a0");
  }
}
