import { realClock } from "../../table/clock.ts";
import { Cupboard } from "./cupboard.ts";
import { GameShelf } from "./shelf.ts";

export const shelf = new GameShelf(new Cupboard("freehold.game.", () => localStorage), realClock);
export const ownEditions = new Cupboard("freehold.edition.", () => localStorage);
export const household = new Cupboard("freehold.", () => localStorage);
