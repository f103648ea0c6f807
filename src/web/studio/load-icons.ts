import iconsUrl from "virtual:icons";
import { Icons } from "../../edition/pictures/icons.ts";

let icons: Icons | undefined;

/** Fetched at their first use, and then kept for use offline. */
export async function loadIcons(): Promise<Icons> {
  icons ??= new Icons(new Uint8Array(await (await fetch(iconsUrl)).arrayBuffer()));
  return icons;
}
