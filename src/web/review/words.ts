import { review as danish } from "../../text/da/review.ts";
import { review as english } from "../../text/en/review.ts";
import { makeSay } from "../../text/say.ts";

export const REVIEW_SAY = { en: makeSay(english, "en"), da: makeSay(danish, "da") };
