import type { JSX } from "preact";
import { linkTo, useApp } from "../shell/context.ts";
import { RemoveButton } from "../shell/controls.tsx";
import { useRedraw, useWindowEvent } from "../shell/hooks.ts";
import { passes } from "./passes.ts";
import { useSay } from "./place.ts";

/** The tables that this browser holds a pass for. */
export function HeldTables(): JSX.Element | null {
  const app = useApp();
  const say = useSay();
  const redraw = useRedraw();
  useWindowEvent("storage", redraw);
  const held = passes.all();
  if (held.length === 0) return null;
  return (
    <section class="home-kept">
      <h2>{say("heldTables")}</h2>
      <ul>
        {held.map((pass) => {
          const place = say("heldAs", { code: pass.code, name: pass.name });
          const game = `${pass.game} (${place})`;
          const forget = (): void => {
            passes.forget(pass);
            redraw();
          };
          return (
            <li key={pass.token} class="card">
              <p>
                <strong>{pass.game}</strong>
                <span>{place}</span>
              </p>
              <a
                class="button primary"
                href={linkTo("table", pass.code)}
                aria-label={app.say("about", { action: say("goBack"), game })}
                onClick={() => passes.hold(pass)}
              >
                {say("goBack")}
              </a>
              <RemoveButton game={game} remove={forget} />
            </li>
          );
        })}
      </ul>
    </section>
  );
}
